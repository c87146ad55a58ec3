#pragma once

#include <cstdint>
#include <vector>

#include "audio/mml_reader.h"
#include "audio/score.h"

namespace nova::audio {

inline constexpr int kTicksPerWholeNote = 384;

/// A command ready to be played: repeats are written out, ties joined, octaves and lengths applied.
struct Event {
    Op op = Op::Rest;
    std::uint8_t detail = 0;  ///< A MIDI note (an arpeggio's first); for a Cutoff, the resonance.
    int number = 0;           ///< The ticks of a note, rest or arpeggio; otherwise the setting.
    int firstPitch = 0;       ///< Where an arpeggio's notes start in `Sequence::pitches`.
};

struct TempoChange {
    std::int64_t tick = 0;
    int bpm = 0;
};

/// What one voice plays. It never changes once made, so copies of a console share it.
struct Sequence {
    std::vector<Event> events;
    std::vector<std::uint8_t> pitches;  ///< The notes of each arpeggio, then a 0.
    std::vector<TempoChange> tempoChanges;
    std::int64_t ticks = 0;
};

[[nodiscard]] Sequence makeSequence(const Score& score);

}  // namespace nova::audio
