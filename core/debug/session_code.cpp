// The part of Session that swaps edited code under a run, and keeps the timeline true to that.
//
// The timeline holds what really happened, under the code of its time. Seeking only looks at that.
// As soon as a frame is run from there, the latest code is swapped in, and the old future is gone.

#include <algorithm>
#include <memory>

#include "debug/session.h"

namespace nova::debug {

const std::shared_ptr<const Program>& Session::code() const {
    return isBeforeSwap() ? latestCode_ : console_.vm().program();
}

bool Session::isInTrouble() const {
    return trouble() && console_.frame() > trouble()->lastGoodFrame;
}

Console Session::soundConsole() const {
    return isInTrouble() ? timeline_.consoleNear(lastGoodFrame()) : settledConsole();
}

SwapReport Session::swapCode(const std::shared_ptr<const Program>& program) {
    const auto swapped = std::make_unique<Console>(console_);
    // A variable that was changed at a breakpoint exists only in the frame that is under way.
    const bool hasEdit = isFrameEdited_ && !isInTrouble();
    if (hasEdit) swapped->finishFrame();
    const bool keepsEdit = hasEdit && isUnderWay(*swapped);
    if (!keepsEdit) *swapped = soundConsole();
    SwapReport report = debug::swapCode(*swapped, program);
    if (report.refusal) return report;

    if (keepsEdit) {
        completeFrame();
    } else if (isFrameEdited_) {
        report.notes.push_back(program->files.front().diagnose(
            Severity::Warning, {.line = 1},
            "The old code could not finish this frame, so it starts again, without the variables "
            "that you changed in it.",
            ""));
    }
    if (isWorking()) aimAt(Goal::Stay);
    breakpoints_.follow(*code(), *program);
    latestCode_ = program;
    replay_.reset();
    // What was pressed at a game that had stopped is no use to anyone.
    if (trouble()) timeline_.cutAfter(swapped->frame());
    console_ = *swapped;
    frameInput_.reset();
    isFrameEdited_ = false;
    recordSwap();
    return report;
}

void Session::catchUpWithCode() {
    const SwapReport report = debug::swapCode(console_, latestCode_);
    if (!report.refusal) {
        recordSwap();
        return;
    }
    breakpoints_.follow(*latestCode_, *console_.vm().program());
    cutFuture();
    swapFrame_ = 0;
    lostSwap_ = Diagnostic{.message = "The edited code cannot go back this far",
                           .hint = *report.refusal + " The earlier code is running."};
}

void Session::recordSwap() {
    swapFrame_ = console_.frame();
    if (!isRetaking() && swapFrame_ < timeline_.lastFrame())
        retake_ = {timeline_.inputs(), swapFrame_, timeline_.lastFrame()};
    timeline_.recordEdit(console_);
    marks_.continueFrom(console_);
    troubleWatch_.cutAfter(swapFrame_);
    noteHelp(Help::BeforeFrame);
    noteJump();
}

void Session::retake(std::uint32_t frames) {
    const std::uint32_t now = console_.frame();
    if (!retake_ || now > retake_->last) {
        const std::uint32_t end = trouble() ? lastGoodFrame() + 1 : timeline_.lastFrame();
        retake_ = {timeline_.inputs(), end - std::min(end, frames), end};
    }
    retake_->first = std::min(retake_->first, now);
    replay_.reset();
    seek(retake_->first);
    playOnArrival();
}

bool Session::isRetaking() const {
    return retake_ && console_.frame() < retake_->last;
}

void Session::pauseAtRetakeEnd() {
    if (retake_ && console_.frame() > retake_->last) retake_.reset();
    if (!retake_ || console_.frame() != retake_->last || goal_ != Goal::Play) return;
    aimAt(Goal::Stay);
    pauseReason_ = "Your recorded moves end here";
}

std::uint32_t Session::lastGoodFrame() const {
    const std::uint32_t frame = trouble() ? trouble()->lastGoodFrame : timeline_.lastFrame();
    return std::max(frame, timeline_.firstFrame());
}

}  // namespace nova::debug
