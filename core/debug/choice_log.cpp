#include "debug/choice_log.h"

#include <algorithm>
#include <memory>

#include "debug/allowance.h"
#include "debug/game_probes.h"

namespace nova::debug {
namespace {

/// No actor gets through a junction and on to the next tile unseen in so few frames.
constexpr std::uint32_t kLongestWatchedJump = 4;
/// Longer than any corridor takes.
constexpr std::uint32_t kFramesLookedBack = 4 * 60;

bool namesADecision(const ProbePath& path) {
    return path.front() == "actors" && (path.size() < 3 || path[2] == "decision");
}

}  // namespace

ChoiceLog::ChoiceLog() : decisions_(namesADecision) {}

void ChoiceLog::follow(Session& session) {
    const std::uint32_t frame = session.console().frame();
    const bool hasJumped = frame < frame_ || frame > frame_ + kLongestWatchedJump;
    if (hasJumped && session.isWorking()) return;
    if (hasJumped) lookBack(session.timeline(), frame);
    // Within a frame, a decision may be half written: new scores beside the old winner.
    if (!session.isMidFrame()) observe(session.probes(), frame);
    frame_ = frame;
}

void ChoiceLog::observe(const Reading& probes, std::uint32_t frame) {
    for (const Reading& actor : probes["actors"].items) {
        const Reading& latest = actor["decision"];
        Choice& choice = choices_[actor.name];
        const bool replaces = latest.isNull() || isChoice(latest) || !isChoice(choice.decision);
        if (replaces && latest != choice.decision) choice = {latest, frame};
    }
}

void ChoiceLog::lookBack(const Timeline& timeline, std::uint32_t frame) {
    choices_.clear();
    const std::uint32_t first = frame - std::min(kFramesLookedBack, frame - timeline.firstFrame());
    const auto past = std::make_unique<Console>(timeline.copyBefore(first));
    Allowance allowance(2 * Allowance::kTick);
    while (past->frame() < frame && !allowance.isSpent()) {
        if (!timeline.replayNextFrame(*past, allowance)) break;
        if (past->frame() < first) continue;
        observe(decisions_.read(*past), past->frame());
        allowance.spend(decisions_.effort());
    }
    // A program that works too hard for this has only its present decisions shown.
    if (past->frame() < frame) choices_.clear();
}

}  // namespace nova::debug
