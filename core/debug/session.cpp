#include "debug/session.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "debug/game_probes.h"
#include "debug/inspection.h"
#include "lang/extension.h"

namespace nova::debug {
namespace {

constexpr std::uint32_t kLongestWaitForDecision = 10 * 60;

/// Without the swipe and the typed keys, which count for one frame only.
Input lastingPartOf(const Input& input) {
    return {.keyButtons = input.keyButtons,
            .padButtons = input.padButtons,
            .preferences = input.preferences,
            .keyNames = input.keyNames,
            .pointer = input.pointer,
            .second = {.buttons = input.second.buttons}};
}

bool isPressed(const Input& input) {
    return (input.keyButtons | input.padButtons | input.second.buttons) != 0 ||
           input.isPointerDown();
}

}  // namespace

Session::Session(Console console)
    : console_(std::move(console)),
      timeline_(console_),
      stored_(console_.storage().numbers()),
      storedStrings_(console_.storage().strings()) {
    marks_.continueFrom(console_);
}

Session::Session(save::Replay replay) : Session(std::move(replay.start)) {
    replay_ = std::move(replay.recording);
    noteHelp(Help::BeforeFrame);  // for whoever takes over
    pauseAtReplayEnd();
}

std::optional<std::uint32_t> Session::replayEnd() const {
    return replay_ ? std::optional(replay_->lastFrame) : std::nullopt;
}

void Session::pauseAtReplayEnd() {
    if (replay_ && console_.frame() > replay_->lastFrame) replay_.reset();
    if (!replay_ || console_.frame() != replay_->lastFrame) return;
    aimAt(Goal::Stay);
    pauseReason_ = replay_->endsIn(console_)
                       ? "The replay has ended"
                       : "The replay has ended, but not in the state that was recorded";
}

Console Session::settledConsole() const {
    return isMidFrame() ? timeline_.consoleNear(console_.frame()) : console_;
}

void Session::tick(const Input& input, const FrameListener& onPlayed) {
    live_ = input;
    // A program that ignores the pointer is not given it. Otherwise every move of a mouse would
    // lengthen the timeline, and spoil the look-ahead.
    if (!console_.readsPointer()) live_.pointer.reset();
    if (goal_ == Goal::Play) {
        playFrames(onPlayed);
    } else {
        pursueGoal();
    }
}

/// In slow motion a tap may fall between two frames, and must not be lost.
void Session::gatherInput() {
    pending_.keyButtons |= live_.keyButtons;
    pending_.padButtons |= live_.padButtons;
    pending_.swipeButtons |= live_.swipeButtons;
    pending_.second.buttons |= live_.second.buttons;
    pending_.second.swipe |= live_.second.swipe;
    pending_.keys += live_.keys;
    pending_.preferences = live_.preferences;
    pending_.keyNames = live_.keyNames;
    if (live_.isPointerDown() || !pending_.isPointerDown()) pending_.pointer = live_.pointer;
}

void Session::playFrames(const FrameListener& onPlayed) {
    const bool isSwiped = (live_.swipeButtons | live_.second.swipe) != 0;
    if (isPressed(live_) || isSwiped || !live_.keys.empty()) retake_.reset();
    gatherInput();
    if (rate_ < 1) noteHelp(Help::DuringFrame);
    framesOwed_ += rate_;
    Allowance allowance(Allowance::kTick);
    for (bool isFirst = true; framesOwed_ >= 1 && !allowance.isSpent(); isFirst = false) {
        framesOwed_ -= 1;
        const bool takesInput = !isMidFrame();
        const Input input =
            isFirst && takesInput ? std::exchange(pending_, {}) : lastingPartOf(live_);
        if (!advance(input, allowance)) break;
        if (onPlayed) onPlayed(console_);
    }
    framesOwed_ -= std::floor(framesOwed_);  // frames that there was no time for are not made up
}

void Session::pursueGoal() {
    for (Allowance allowance(Allowance::kTick); isWorking();) {
        if (goal_ == Goal::Frame && console_.frame() >= goalFrame_) {
            goal_ = Goal::Stay;
            if (playsOnArrival_) play();
            return;
        }
        if (allowance.isSpent()) return;
        const std::uint32_t next = console_.frame() + 1;
        if (isSeeking_) {
            replayFrame(allowance);
        } else {
            advance(next <= timeline_.lastFrame() ? timeline_.inputOf(next) : heldInput(),
                    allowance);
        }
        ++jumpCount_;

        const bool hasDecided = goal_ == Goal::Decision && !isMidFrame() && hasNewChoice(allowance);
        const bool hasNoStatement =
            goal_ == Goal::Statement && console_.status() != Console::Status::Running;
        if (hasDecided || hasNoStatement) {
            goal_ = Goal::Stay;
        } else if (goal_ == Goal::Decision && !isMidFrame() && hasLeftPlay()) {
            goal_ = Goal::Stay;
            pauseReason_ =
                "Play has stopped (" + knownPhase_ + ") before " + goalActor_ + " decided";
        } else if (goal_ == Goal::Decision && console_.frame() >= goalFrame_) {
            goal_ = Goal::Stay;
            pauseReason_ = goalActor_ + " made no decision in ten seconds";
        }
    }
}

bool Session::hasNewChoice(Allowance& allowance) {
    const Reading& decision = probes()["actors"][goalActor_]["decision"];
    allowance.spend(probeReader_.effort());
    return std::exchange(knownDecision_, decision) != decision && isChoice(decision);
}

bool Session::hasLeftPlay() {
    const std::string before = std::exchange(knownPhase_, phaseOf(probes()));
    return before != knownPhase_ && (before == phase::kPlay || before == phase::kDemo);
}

void Session::replayFrame(Allowance& allowance) {
    if (!isMidFrame()) beginFrame({});
    if (allowance.runFrame(console_)) {
        console_.finishFrame();
        frameInput_.reset();
    }
    noteJump();
}

void Session::beginFrame(const Input& input) {
    const std::uint32_t frame = console_.frame() + 1;
    isFrameLive_ = false;
    if (frame <= timeline_.lastFrame()) {
        frameInput_ = timeline_.inputOf(frame);
    } else if (replay_ && frame <= replay_->lastFrame) {
        frameInput_ = replay_->inputOf(frame);
    } else {
        isFrameLive_ = true;
        frameInput_ = liveInput(input);
    }
    console_.beginFrame(*frameInput_);
}

Input Session::liveInput(const Input& pressed) {
    Input input = pressed;
    if (retake_ && isRetaking()) {
        input = retake_->inputs.at(console_.frame() + 1);
        input.preferences = live_.preferences;
        input.keyNames = live_.keyNames;
        noteHelp(Help::DuringFrame);
    }
    input.help = pendingHelp_;
    if (input.help != Help::None && !console_.storage().isHelped()) lookAhead_.forget();
    input.storedChanges = console_.storage().changesToReach(stored_, storedStrings_);
    return input;
}

bool Session::advance(const Input& input, Allowance& allowance) {
    const bool isResuming = isMidFrame();
    if (!isResuming && isBeforeSwap()) catchUpWithCode();
    if (goal_ != Goal::Play && console_.frame() == timeline_.lastFrame())
        noteHelp(Help::DuringFrame);  // stepping counts as slow motion
    if (!isResuming) beginFrame(input);
    probes_.reset();
    const auto depth = goal_ == Goal::Statement ? std::optional(goalDepth_) : std::nullopt;
    // A step from between two frames runs the statement shown, as any other step does.
    const bool passesFirst = std::exchange(isStepFresh_, false) || isResuming;
    if (const auto stop = breakpoints_.findStop(console_, passesFirst, depth, allowance)) {
        for (std::size_t i = 0; i < stop->statements; ++i) console_.runStatement();
        if (stop->isOnlyForNow) return false;
        aimAt(Goal::Stay);
        pauseReason_ = stop->reason;
        return false;
    }
    if (!allowance.runFrame(console_)) return false;
    completeFrame();
    allowance.spend(marks_.effort());
    pauseAtReplayEnd();
    pauseAtRetakeEnd();
    return true;
}

void Session::completeFrame() {
    console_.finishFrame();
    if (const std::optional<Input> input = std::exchange(frameInput_, std::nullopt))
        recordFrame(*input);
}

void Session::recordFrame(const Input& input) {
    const std::uint32_t frame = console_.frame();
    lookAhead_.noteFrame(input);
    if (frame <= timeline_.lastFrame()) {
        // This frame has run before. If an edit followed it then, the edit follows it again.
        if (const Console& copy = timeline_.copyBefore(frame); copy.frame() == frame) {
            console_ = copy;
            lookAhead_.forget();
        }
        return;
    }
    timeline_.record(input, console_);
    if (std::exchange(isFrameEdited_, false)) timeline_.recordEdit(console_);
    troubleWatch_.observe(console_);
    marks_.observe(console_);
    marks_.dropBefore(timeline_.firstFrame());
    gatherNews(input);
}

void Session::gatherNews(const Input& input) {
    if (console_.hasJustFailed()) newFault_ = console_.fault();
    hasEnded_ = hasEnded_ || console_.hasJustEnded();
    if (!isFrameLive_) return;
    // Only now is the help delivered: a frame that is under way can still be abandoned.
    if (pendingHelp_ <= input.help) pendingHelp_ = Help::None;
    for (const StoreRequest& request : console_.storeRequests()) {
        stores_.push_back(request);
        if (request.text) {
            storedStrings_[request.name] = *request.text;
            if (request.text->empty()) storedStrings_.erase(request.name);
            continue;
        }
        double& kept = stored_.try_emplace(request.name, request.value).first->second;
        kept = request.onlyIfHigher ? std::max(kept, request.value) : request.value;
    }
}

bool Session::isHelped() const {
    return console_.storage().isHelped() || pendingHelp_ != Help::None ||
           console_.frame() < timeline_.lastFrame();
}

void Session::aimAt(Goal goal) {
    goal_ = goal;
    isSeeking_ = playsOnArrival_ = false;
    isStepFresh_ = goal == Goal::Statement;
    pauseReason_.clear();
    pending_ = {};
    framesOwed_ = 0;
}

void Session::pause() {
    if (goal_ != Goal::Stay) aimAt(Goal::Stay);
}

void Session::play() {
    if (goal_ == Goal::Play) return;
    aimAt(Goal::Play);
    cutFuture();
}

void Session::playOnArrival() {
    if (!isWorking()) {
        play();
        return;
    }
    playsOnArrival_ = true;
    pursueGoal();
}

void Session::cutFuture() {
    if (console_.frame() == timeline_.lastFrame()) return;
    noteHelp(Help::BeforeFrame);
    timeline_.cutAfter(console_.frame());
    troubleWatch_.cutAfter(console_.frame());
    marks_.continueFrom(console_);
}

void Session::stepForward() {
    const bool addsToLast = goal_ == Goal::Frame && !isSeeking_;
    goalFrame_ = (addsToLast ? goalFrame_ : console_.frame()) + 1;
    aimAt(Goal::Frame);
}

void Session::stepBack() {
    const std::uint32_t from = goal_ == Goal::Frame ? goalFrame_ : console_.frame();
    seek(isMidFrame() || from == 0 ? from : from - 1);
}

void Session::seek(std::uint32_t frame) {
    aimAt(Goal::Frame);
    isSeeking_ = true;
    goalFrame_ = std::clamp(frame, timeline_.firstFrame(), timeline_.lastFrame());
    const Console& copy = timeline_.copyBefore(goalFrame_);
    if (isMidFrame() || console_.frame() > goalFrame_ || console_.frame() < copy.frame()) {
        console_ = copy;
        frameInput_.reset();
        isFrameEdited_ = false;
        noteJump();
    }
}

void Session::runToDecision(std::string actor) {
    aimAt(Goal::Decision);
    goalActor_ = std::move(actor);
    knownDecision_ = probes()["actors"][goalActor_]["decision"];
    knownPhase_ = phaseOf(probes());
    goalFrame_ = console_.frame() + kLongestWaitForDecision;
}

void Session::stepStatement(Step step) {
    aimAt(Goal::Statement);
    const std::size_t depth = callDepth(console_.vm());
    goalDepth_ = step == Step::Into ? std::numeric_limits<std::size_t>::max() : depth;
    if (step == Step::Out && depth > 0) --goalDepth_;
}

std::optional<std::string> Session::edit(const std::string& statement) {
    const auto edited = std::make_unique<Console>(console_);
    auto program = std::make_shared<Program>(*console_.vm().program());
    const Query query = appendEdit(*program, statement, currentRoutine(console_.vm()));
    edited->noteHelp();
    edited->adopt(std::move(program));
    const Vm::Answer answer = edited->evaluate(query);
    if (const Fault* fault = std::get_if<Fault>(&answer)) return fault->hint;
    change([&](Console& console) { console = *edited; });
    return std::nullopt;
}

void Session::change(const std::function<void(Console&)>& apply) {
    if (isWorking()) aimAt(Goal::Stay);
    cutFuture();
    takeOver();
    apply(console_);
    noteJump();
    // The timeline holds whole frames only, so a frame that is under way is copied when it ends.
    isFrameEdited_ = isMidFrame();
    if (!isMidFrame()) timeline_.recordEdit(console_);
}

void Session::noteJump() {
    ++jumpCount_;
    probes_.reset();
    lookAhead_.forget();
}

const Reading& Session::probes() {
    if (probes_) return *probes_;
    if (console_.frame() == 0 || isMidFrame()) {
        probes_ = unsettledReader_.read(console_);
        return *probes_;
    }
    probes_ = probeReader_.read(console_);
    probeWarnings_ = probeReader_.warnings();
    return *probes_;
}

/// The input that the coming frames are assumed to have. While paused with nothing pressed, that is
/// what was held when this frame ran.
Input Session::heldInput() const {
    const bool isLive = !replay_ && !isRetaking() && (goal_ == Goal::Play || isPressed(live_));
    Input held = lastingPartOf(isLive ? live_ : timeline_.inputOf(console_.frame()));
    if (!replay_) {
        held.preferences = live_.preferences;
        held.keyNames = live_.keyNames;
    }
    return held;
}

const LookAhead& Session::lookAhead() {
    if (isMidFrame()) {
        lookAhead_.forget();
    } else {
        lookAhead_.update(console_, heldInput());
    }
    return lookAhead_;
}

}  // namespace nova::debug
