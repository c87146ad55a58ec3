#include "debug/timeline.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "console/save/save.h"
#include "debug/footprint.h"

namespace nova::debug {

Timeline::Timeline(const Console& start) : lastFrame_(start.frame()) {
    addCopy(start, false);
}

void Timeline::record(const Input& input, const Console& console) {
    lastFrame_ = console.frame();
    inputs_.add(lastFrame_, input);
    effortSinceCopy_ += console.vm().effort();
    if (lastFrame_ - copies_.back().frame() >= kFramesBetweenCopies ||
        effortSinceCopy_ >= kEffortBetweenCopies) {
        addCopy(console, false);
    }
}

void Timeline::recordEdit(const Console& console) {
    cutAfter(console.frame());
    if (copies_.back().frame() == console.frame()) copies_.pop_back();
    addCopy(console, true);
}

void Timeline::cutAfter(std::uint32_t frame) {
    lastFrame_ = std::clamp(frame, firstFrame(), lastFrame_);
    while (copies_.back().frame() > lastFrame_) {
        copies_.pop_back();
        effortSinceCopy_ = kEffortBetweenCopies;  // it is no longer known, so assume the worst
    }
    inputs_.trim(0, lastFrame_);
}

const Console& Timeline::copyBefore(std::uint32_t frame) const {
    const auto after = std::ranges::upper_bound(copies_, frame, {}, &Copy::frame);
    return *(after == copies_.begin() ? after : std::prev(after))->console;
}

Console Timeline::consoleNear(std::uint32_t frame) const {
    Console console = copyBefore(frame);
    for (Allowance allowance(Allowance::kTick); console.frame() < frame;) {
        if (allowance.isSpent() || !replayNextFrame(console, allowance)) return copyBefore(frame);
    }
    return console;
}

bool Timeline::replayNextFrame(Console& console, Allowance& allowance) const {
    const std::uint32_t next = console.frame() + 1;
    // A copy may hold an edit, which no input would bring about.
    if (const Console& copy = copyBefore(next); copy.frame() == next) {
        console = copy;
        return true;
    }
    console.beginFrame(inputOf(next));
    if (!allowance.runFrame(console)) return false;
    console.finishFrame();
    return true;
}

save::Replay Timeline::replayUpTo(const Console& end) const {
    const Copy* start = origin_ ? &*origin_ : &copies_.front();
    for (const Copy& copy : copies_) {
        if (copy.isEdit && copy.frame() <= end.frame()) start = &copy;
    }
    save::Replay replay{*start->console, {inputs_, end.frame(), save::stateChecksum(end)}};
    replay.recording.inputs.trim(start->frame(), end.frame());
    return replay;
}

std::size_t Timeline::bytes() const {
    std::size_t total = (inputs_.changes.capacity() * sizeof(InputLog::Change)) +
                        (inputs_.countStoredChanges() * sizeof(StoredChange)) +
                        (origin_ ? origin_->bytes + sharedBytesOf(*origin_->console, nullptr) : 0);
    const Console* earlier = origin_ ? origin_->console.get() : nullptr;
    const Program* counted = nullptr;  // copies share a program until an edit makes a new one
    for (const Copy& copy : copies_) {
        const Program* program = copy.console->vm().program().get();
        total += copy.bytes + (program == counted ? 0 : bytesOf(*program));
        total += sharedBytesOf(*copy.console, std::exchange(earlier, copy.console.get()));
        counted = program;
    }
    return total;
}

void Timeline::addCopy(const Console& console, bool isEdit) {
    effortSinceCopy_ = 0;
    copies_.push_back({.console = std::make_unique<const Console>(console),
                       .bytes = bytesOf(console),
                       .isEdit = isEdit});
    while (copies_.size() > 1 && lastFrame_ - copies_[1].frame() >= kFramesKept) dropOldest();
    while (copies_.size() > 1 && bytes() > kMostBytes) {
        if (!thin()) dropOldest();
    }
}

void Timeline::dropOldest() {
    const bool isFull = inputs_.changes.size() + inputs_.countStoredChanges() > kMostInputChanges;
    if (!origin_ || copies_.front().isEdit || isFull) origin_ = std::move(copies_.front());
    copies_.erase(copies_.begin());
    inputs_.trim(origin_->frame(), lastFrame_);
}

/// Drops the copy that leaves the smallest gap for its age, so the recent past stays quickest to
/// reach. False if every copy is needed.
bool Timeline::thin() {
    std::size_t best = 0;
    double smallestLoss = 0;
    for (std::size_t i = 1; i + 1 < copies_.size(); ++i) {
        const double gap = copies_[i + 1].frame() - copies_[i - 1].frame();
        const double loss = gap * gap / (lastFrame_ - copies_[i].frame());
        if (copies_[i].isEdit || (best != 0 && loss >= smallestLoss)) continue;
        best = i;
        smallestLoss = loss;
    }
    if (best != 0) copies_.erase(copies_.begin() + static_cast<std::ptrdiff_t>(best));
    return best != 0;
}

}  // namespace nova::debug
