#include "search/escape.h"

#include <algorithm>
#include <array>
#include <utility>

#include "debug/probes.h"

namespace nova::search {
namespace {

using Outcome = Survival::Outcome;

struct Pass {
    int grain;
    int percent;         // of the budget, that may be spent by its end
    int attemptPercent;  // that one starting frame may take
};
constexpr auto kPasses = std::to_array<Pass>({{8, 45, 12}, {3, 60, 15}, {1, 92, 92}});

// A calm ending has coarse moves, and does not leave him cornered as the time runs out.
constexpr int kCalmGrain = 8;
constexpr std::uint32_t kCalmFrames = 120;
constexpr int kCalmAttemptPercent = 2;

}  // namespace

EscapeSearch::EscapeSearch(LastMoments past, std::int64_t budget)
    : past_(std::move(past)),
      budget_(budget),
      walker_(std::make_unique<Console>(past_.copyBefore(past_.deathFrame()))) {}

std::int64_t EscapeSearch::effort() const {
    return effortToDeath_ + (scout_ ? scout_->effort() : 0);
}

void EscapeSearch::advance() {
    if (task_ == Task::ReachDeath) {
        reachDeath();
    } else if (walker_ || survival_) {
        const Outcome outcome = advanceAttempt();
        if (outcome != Outcome::Unknown || effort() >= attemptLimit_) endAttempt(outcome);
    } else if (task_ == Task::Narrow) {
        narrow();
    } else if (task_ == Task::Calm) {
        calm();
    }
}

void EscapeSearch::reachDeath() {
    if (walker_->frame() < past_.deathFrame()) {
        effortToDeath_ += playFrame(*walker_, past_.inputs().at(walker_->frame() + 1));
        return;
    }
    probesAtDeath_ = debug::ProbeReader().read(*walker_);
    scout_.emplace(*walker_, probesAtDeath_);
    walker_.reset();
    task_ = Task::Narrow;
    beginPass();
}

void EscapeSearch::beginPass() {
    const std::uint32_t goal = past_.deathFrame() + Escape::kFramesLived;
    if (passesBegun_ == kPasses.size()) {
        terms_ = {.goalFrame = goal + kCalmFrames, .grain = kCalmGrain};
        task_ = Task::Calm;
        return;
    }
    const Pass& pass = kPasses[passesBegun_++];
    terms_ = {.goalFrame = goal, .grain = pass.grain};
    passLimit_ = budget_ * pass.percent / 100;
    doomedFrom_ = past_.deathFrame();
    stride_ = pass.grain;
    isCertain_ = true;
}

void EscapeSearch::narrow() {
    const std::uint32_t earliest = escape_ ? escape_->partingFrame + 1 : past_.firstFrame();
    if (earliest >= doomedFrom_ || effort() >= passLimit_) {
        isCertain_ = isCertain_ && earliest >= doomedFrom_;
        beginPass();
        return;
    }
    const std::uint32_t gap = doomedFrom_ - earliest;
    const std::uint32_t back = stride_ == 0 ? (gap + 1) / 2 : std::min(stride_, gap);
    stride_ *= 2;
    const std::int64_t share = budget_ * kPasses[passesBegun_ - 1].attemptPercent / 100;
    beginAttempt(doomedFrom_ - back, past_.inputs(), std::min(share, passLimit_ - effort()));
}

/// Keeps as little of the way out as it can, but always its first move.
void EscapeSearch::calm() {
    framesKept_ = std::max(1U, 3 * framesKept_);
    if (!escape_ || effort() >= budget_ || framesKept_ > Escape::kFramesLived) {
        task_ = Task::None;
        return;
    }
    beginAttempt(escape_->partingFrame + framesKept_, escape_->inputs,
                 budget_ * kCalmAttemptPercent / 100);
}

void EscapeSearch::beginAttempt(std::uint32_t frame, const InputLog& inputs,
                                std::int64_t mostEffort) {
    attemptFrame_ = frame;
    attemptLimit_ = effort() + mostEffort;
    followed_ = &inputs;
    walker_ = scout_->copyOf(past_.copyBefore(task_ == Task::Calm ? escape_->partingFrame : frame));
}

Outcome EscapeSearch::advanceAttempt() {
    if (survival_) return survival_->advance();
    const std::uint32_t frame = walker_->frame();
    // To stay in a game's own menu is no escape.
    if (frame < attemptFrame_ || (frame < past_.deathFrame() && scout_->isPaused(*walker_))) {
        scout_->step(*walker_, followed_->at(frame + 1));
    } else {
        survivalFrame_ = frame;
        survival_.emplace(*scout_, terms_, std::move(walker_), followed_->at(frame));
    }
    return Outcome::Unknown;
}

void EscapeSearch::endAttempt(Outcome outcome) {
    if (outcome == Outcome::Lives) {
        InputLog inputs = *followed_;
        inputs.trim(0, survivalFrame_);
        survival_->addMovesTo(inputs);
        if (task_ == Task::Narrow) escape_ = {survivalFrame_, survival_->firstMove()};
        escape_->inputs = std::move(inputs);
        stride_ = 0;
        if (task_ == Task::Calm) task_ = Task::None;
    } else if (task_ == Task::Narrow) {
        doomedFrom_ = attemptFrame_;
        isCertain_ = isCertain_ && outcome == Outcome::Dies;
    }
    walker_.reset();
    survival_.reset();
}

}  // namespace nova::search
