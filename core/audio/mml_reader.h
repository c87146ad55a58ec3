#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace nova::audio {

enum class Op : std::uint8_t {
    Skip,
    // Resolved when a text becomes a Sequence.
    Tie,
    Octave,
    OctaveStep,
    Length,
    RepeatOpen,
    RepeatClose,
    ArpeggioPitch,
    // Left for the sequencer.
    Note,
    Rest,
    Arpeggio,
    Tempo,
    Instrument,
    Level,
    Vibrato,
    Glide,
    PulseWidth,
    PulseSweep,
    Cutoff,
    FilterMode,
    FilterSweep,
};

/// One MML command as it is written, with its number already in range.
struct Command {
    static constexpr int kAbsent = -100;

    Op op = Op::Skip;
    bool dotted = false;
    std::int16_t detail = kAbsent;  ///< Semitones above C; for a Cutoff, the resonance.
    int number = kAbsent;           ///< A length, a count, a direction or a setting.
    bool isJunk = false;            ///< A Skip of something that is no blank or bar line.
};

/// A place in an MML text. It does not hold the text, which may grow between reads.
class MmlReader {
public:
    /// No command looks further ahead than this, so more text cannot change one that starts
    /// at least this far from the end.
    static constexpr std::size_t kLongestCommand = 32;

    /// Reads the command here, which must be before the end of `text`.
    Command read(std::string_view text);

    [[nodiscard]] std::size_t position() const { return position_; }

private:
    std::size_t position_ = 0;
    bool inArpeggio_ = false;
};

}  // namespace nova::audio
