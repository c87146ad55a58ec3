#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "debug/allowance.h"
#include "debug/breakpoints.h"
#include "debug/code_swap.h"
#include "debug/look_ahead.h"
#include "debug/marks.h"
#include "debug/probes.h"
#include "debug/timeline.h"
#include "debug/trouble.h"

namespace nova::debug {

/// A console under a debugger's control: all that the overlay does, without any window.
///
/// The host calls tick() sixty times a second, paused or not. The other methods only say what is
/// wanted, and the next tick() does it, spending Allowance::kTick at most. A frame that needs
/// more is left part of the way through, and the ticks after it go on with it.
class Session {
public:
    enum class Step : std::uint8_t { Into, Over, Out };
    /// Called after each frame that is played, as opposed to stepped through or skipped over.
    using FrameListener = std::function<void(const Console&)>;

    explicit Session(Console console);
    /// Plays a replay, ignoring live input, and pauses at its end. Play can then go on from there.
    explicit Session(save::Replay replay);

    void tick(const Input& input, const FrameListener& onPlayed = {});

    // Time

    void pause();
    /// Plays on from here with live input. What the timeline held after this point is forgotten.
    void play();
    /// Plays on once a seek has arrived. Unless the frames are very hard, that is at once.
    void playOnArrival();
    [[nodiscard]] bool isPaused() const { return goal_ != Goal::Play && !playsOnArrival_; }
    /// Frames for each tick: 0.25 is slow motion, and 4 is fast forward.
    void setRate(double framesPerTick) { rate_ = framesPerTick; }
    [[nodiscard]] double rate() const { return rate_; }

    // Each of these ends paused. Going forward, they repeat the timeline's inputs while it has any.

    void stepForward();
    /// To the frame before, or to the start of a frame that is part of the way through.
    void stepBack();
    void seek(std::uint32_t frame);
    /// Until that actor's `decision` changes to a real choice, for ten seconds at most, and no
    /// further than play goes on.
    void runToDecision(std::string actor);
    void stepStatement(Step step);

    /// True while a step, a seek or a run to a decision is still under way.
    [[nodiscard]] bool isWorking() const { return goal_ != Goal::Play && goal_ != Goal::Stay; }
    [[nodiscard]] bool isMidFrame() const { return frameInput_.has_value(); }
    /// Why it last paused by itself, such as "Breakpoint". Empty once it moves again.
    [[nodiscard]] const std::string& pauseReason() const { return pauseReason_; }

    // Changes

    /// Runs an assignment or a call, which can name the running routine's locals. Gives what is
    /// wrong with it, if anything, and then nothing has changed.
    std::optional<std::string> edit(const std::string& statement);
    /// For the host's own changes, such as a paste.
    void change(const std::function<void(Console&)>& apply);

    // Changed code (session_code.cpp)

    /// Puts `program` under the run, at the start of the frame at hand. A run in trouble goes back
    /// to before that first. From now on, whatever is played from an earlier frame has this code
    /// too.
    SwapReport swapCode(const std::shared_ptr<const Program>& program);
    /// The code that the next frame will run. While looking at the past, the console's may be
    /// older.
    [[nodiscard]] const std::shared_ptr<const Program>& code() const;
    /// A warning, given once, if play went on from a past frame that cannot take the latest code.
    [[nodiscard]] std::optional<Diagnostic> takeLostSwap() { return std::exchange(lostSwap_, {}); }
    /// Plays the last `frames` again with their recorded input, until the player presses something,
    /// and pauses at their end. A second call before that end plays the same frames again.
    void retake(std::uint32_t frames);
    [[nodiscard]] bool isRetaking() const;
    [[nodiscard]] const std::optional<Trouble>& trouble() const { return troubleWatch_.trouble(); }
    /// The last frame before the trouble, or the nearest to it that the timeline still has.
    [[nodiscard]] std::uint32_t lastGoodFrame() const;
    /// The console as of its last whole frame, or if that is in trouble, as of lastGoodFrame().
    [[nodiscard]] Console soundConsole() const;

    // What there is to see

    [[nodiscard]] const Console& console() const { return console_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const std::deque<Mark>& marks() const { return marks_.marks(); }
    [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }
    [[nodiscard]] const Reading& probes();
    /// About the probes that could not be read in the frame at hand.
    [[nodiscard]] const std::vector<Diagnostic>& probeWarnings() const { return probeWarnings_; }
    /// Call it once for each frame shown, as each call may do some work.
    [[nodiscard]] const LookAhead& lookAhead();

    // For the host

    /// The last frame of the replay that is being played, until that has been passed or taken over.
    [[nodiscard]] std::optional<std::uint32_t> replayEnd() const;
    /// Stops following a replay or a retake, and gives the controls to the player.
    void takeOver() {
        replay_.reset();
        retake_.reset();
    }
    /// The console as of its last whole frame, which is what can be saved or replayed.
    [[nodiscard]] Console settledConsole() const;

    // Records and stored numbers. Both reach the console in the input of the next live frame: one
    // that is new to the timeline, and is not a replay's.

    /// For help that the session cannot see for itself, such as loading a slot.
    void noteHelp(Help help) { pendingHelp_ = std::max(pendingHelp_, help); }
    /// Whether the game at hand is barred from setting records. It is while looking at the past
    /// too, since going on from there is a rewind.
    [[nodiscard]] bool isHelped() const;
    /// The visitor's numbers, which RECALL follows. At first they are the console's.
    void setStoredNumbers(StoredNumbers numbers) {
        stored_ = Storage::storable(std::move(numbers));
    }
    [[nodiscard]] const StoredNumbers& storedNumbers() const { return stored_; }
    void setStoredStrings(StoredStrings strings) {
        storedStrings_ = Storage::storableStrings(std::move(strings));
    }
    [[nodiscard]] const StoredStrings& storedStrings() const { return storedStrings_; }

    // Each of these gives what has happened since it was last called.

    /// What live frames have asked to keep.
    [[nodiscard]] std::vector<StoreRequest> takeStoreRequests() {
        return std::exchange(stores_, {});
    }
    [[nodiscard]] std::optional<Diagnostic> takeFault() { return std::exchange(newFault_, {}); }
    /// Whether the program has ended without an error.
    [[nodiscard]] bool takeEnding() { return std::exchange(hasEnded_, false); }

    /// Goes up whenever the console changes other than by playing a frame. A synthesiser must then
    /// start again from the registers.
    [[nodiscard]] std::uint32_t jumpCount() const { return jumpCount_; }

private:
    enum class Goal : std::uint8_t { Play, Stay, Frame, Decision, Statement };

    struct Retake {
        InputLog inputs;
        std::uint32_t first = 0;
        std::uint32_t last = 0;
    };

    [[nodiscard]] bool isBeforeSwap() const { return console_.frame() < swapFrame_; }
    [[nodiscard]] bool isInTrouble() const;
    void catchUpWithCode();
    void recordSwap();
    void pauseAtRetakeEnd();
    void pauseAtReplayEnd();
    void aimAt(Goal goal);
    void gatherInput();
    void playFrames(const FrameListener& onPlayed);
    void pursueGoal();
    [[nodiscard]] bool hasLeftPlay();
    [[nodiscard]] bool hasNewChoice(Allowance& allowance);
    void replayFrame(Allowance& allowance);
    /// Runs to the frame's end and returns true, unless a breakpoint, a step or the end of the
    /// allowance stops it first.
    bool advance(const Input& input, Allowance& allowance);
    void beginFrame(const Input& input);
    [[nodiscard]] Input liveInput(const Input& pressed);
    void completeFrame();
    void recordFrame(const Input& input);
    void gatherNews(const Input& input);
    void cutFuture();
    void noteJump();
    [[nodiscard]] Input heldInput() const;

    Console console_;
    Timeline timeline_;
    MarkLog marks_;
    Breakpoints breakpoints_;
    LookAhead lookAhead_;
    std::optional<save::Recording> replay_;
    std::optional<Retake> retake_;
    TroubleWatch troubleWatch_;
    std::shared_ptr<const Program> latestCode_;
    std::uint32_t swapFrame_ = 0;  // from which the timeline has latestCode_
    std::optional<Diagnostic> lostSwap_;

    Goal goal_ = Goal::Play;
    std::uint32_t goalFrame_ = 0;  // also where the wait for a decision gives up
    std::string goalActor_;
    Reading knownDecision_;
    std::string knownPhase_;
    std::size_t goalDepth_ = 0;
    bool isSeeking_ = false;    // a seek ignores breakpoints
    bool isStepFresh_ = false;  // a step by statement has not begun yet
    bool playsOnArrival_ = false;
    std::string pauseReason_;

    double rate_ = 1;
    double framesOwed_ = 0;
    Input live_;                       // in the latest tick
    Input pending_;                    // gathered over the ticks since the last frame
    std::optional<Input> frameInput_;  // of the frame that is part of the way through
    bool isFrameEdited_ = false;
    bool isFrameLive_ = false;

    ProbeReader probeReader_;
    /// Used before the first frame and in the middle of one, when variables may not be set yet. Its
    /// warnings would mislead, so they are not shown.
    ProbeReader unsettledReader_;
    std::optional<Reading> probes_;
    std::vector<Diagnostic> probeWarnings_;
    std::vector<StoreRequest> stores_;
    std::optional<Diagnostic> newFault_;
    bool hasEnded_ = false;
    Help pendingHelp_ = Help::None;
    StoredNumbers stored_;
    StoredStrings storedStrings_;
    std::uint32_t jumpCount_ = 0;
};

}  // namespace nova::debug
