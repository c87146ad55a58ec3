#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "console/console.h"
#include "console/save/replay.h"
#include "debug/allowance.h"

namespace nova::debug {

/// A run's recent past: plain copies of the console, and the input of every frame. Any frame in it
/// is the copy before it, stepped forward.
class Timeline {
public:
    static constexpr std::uint32_t kFramesBetweenCopies = 120;
    /// Hard frames are copied sooner, so that a recent one can always be reached within a tick.
    static constexpr std::int32_t kEffortBetweenCopies = Allowance::kTick * 4 / 5;
    static constexpr std::uint32_t kFramesKept = 10 * 60 * 60;
    static constexpr std::size_t kMostBytes = std::size_t{30} << 20;

    /// Hours of play. Beyond that, a replay covers only what the timeline does.
    static constexpr std::size_t kMostInputChanges = 60'000;

    explicit Timeline(const Console& start);

    /// Adds the frame after lastFrame(), which `console` has just run with `input`.
    void record(const Input& input, const Console& console);
    /// Keeps a console that was changed from outside, since no input would bring that about again.
    /// The timeline then ends with it.
    void recordEdit(const Console& console);
    /// Forgets everything after `frame`.
    void cutAfter(std::uint32_t frame);

    [[nodiscard]] std::uint32_t firstFrame() const { return copies_.front().frame(); }
    [[nodiscard]] std::uint32_t lastFrame() const { return lastFrame_; }
    /// The latest copy that is not after `frame`.
    [[nodiscard]] const Console& copyBefore(std::uint32_t frame) const;
    /// The console as it was after `frame`. Where copies have been thinned so far that it would
    /// take more than a tick to get there, it is the copy before.
    [[nodiscard]] Console consoleNear(std::uint32_t frame) const;
    /// Takes a console that came from this timeline on by one frame, just as it went then. False if
    /// the allowance ran out part of the way through, which leaves that console of no use.
    [[nodiscard]] bool replayNextFrame(Console& console, Allowance& allowance) const;
    [[nodiscard]] const InputLog& inputs() const { return inputs_; }
    /// The input with which `frame` ran.
    [[nodiscard]] Input inputOf(std::uint32_t frame) const { return inputs_.at(frame); }
    /// The whole run up to `end`, one of its frames, since the start or the latest edit. It reaches
    /// further back than the timeline does.
    [[nodiscard]] save::Replay replayUpTo(const Console& end) const;
    /// An estimate of the memory held.
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Copy {
        std::unique_ptr<const Console> console;
        std::size_t bytes = 0;
        bool isEdit = false;

        [[nodiscard]] std::uint32_t frame() const { return console->frame(); }
    };

    void addCopy(const Console& console, bool isEdit);
    void dropOldest();
    bool thin();

    std::vector<Copy> copies_;
    /// Where a replay starts, once that copy has left the timeline: the first, or the latest edit.
    std::optional<Copy> origin_;
    InputLog inputs_;
    std::uint32_t lastFrame_;
    std::int32_t effortSinceCopy_ = 0;
};

}  // namespace nova::debug
