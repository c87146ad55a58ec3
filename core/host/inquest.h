#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "debug/probes.h"
#include "host/sound_renderer.h"
#include "search/escape.h"

namespace nova::host {

/// "Why did I die?": searches for the last escape from a death, and shows it. It works on copies,
/// so the game itself stays as it was.
class Inquest {
public:
    enum class Stage : std::uint8_t { Searching, Answered, Watching };

    /// An actor's `pos` in each frame.
    using Trail = std::vector<search::Point>;

    /// How long before the last chance the trails begin, and a showing of the escape.
    static constexpr std::uint32_t kRunUpFrames = 60;

    /// `present` is on show until there is an answer.
    Inquest(search::LastMoments past, const Console& present);

    /// While searching, does a millisecond or two of that. While watching, plays one frame, and
    /// makes its sound unless `sampleRate` is 0.
    void advance(int sampleRate = 0);
    /// Plays the escape, if there is one, and then shows the last chance again.
    void watch();

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] const Console& shown() const { return film_ ? *film_ : *still_; }
    /// The sound of the frame that `advance` has just played.
    [[nodiscard]] std::span<const float> samples() const { return sound_.samples(); }

    // These are for when it has answered.
    [[nodiscard]] const search::EscapeSearch& search() const { return search_; }
    [[nodiscard]] const Trail& wayTaken() const { return wayTaken_; }
    [[nodiscard]] const Trail& catchersWay() const { return catchersWay_; }
    /// Empty if there is no escape.
    [[nodiscard]] const Trail& wayOut() const { return wayOut_; }

private:
    /// The frame that the answer shows: the last chance, or else the death.
    [[nodiscard]] std::uint32_t momentFrame() const;
    [[nodiscard]] std::uint32_t safeFrame() const;
    /// Each runs one frame, and gives its effort.
    std::int64_t trace();
    std::int64_t traceWayTaken();
    std::int64_t traceWayOut();

    search::EscapeSearch search_;
    Stage stage_ = Stage::Searching;
    debug::ProbeReader positions_;
    std::unique_ptr<Console> tracer_;
    bool hasTracedWayTaken_ = false;
    Trail wayTaken_, catchersWay_, wayOut_;

    std::unique_ptr<Console> still_;
    std::unique_ptr<Console> moment_;  // becomes the still
    std::unique_ptr<Console> runUp_;   // where the film starts
    std::unique_ptr<Console> film_;
    SoundRenderer sound_;  // of the film
};

}  // namespace nova::host
