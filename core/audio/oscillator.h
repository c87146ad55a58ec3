#pragma once

#include <cstdint>

namespace nova::audio {

/// A SID oscillator, in continuous time. Every waveform is a chain of straight lines, so it is
/// run from one corner to the next, not cycle by cycle.
class Oscillator {
public:
    /// The output from now until the next corner. It spans 2, and its mean is taken out, so that
    /// an envelope cannot turn a lopsided wave into a thump.
    struct Line {
        double value = 0;
        double slope = 0;  ///< For each cycle.
    };

    void setPitch(int frequency, int pulseWidth);
    void setControl(std::uint8_t control);
    /// Refills the noise register if a combined waveform has drained it.
    void reviveNoise();

    /// Starts the next line. Needed after any change here, and when the ring source's top bit
    /// flips.
    Line beginLine(bool sourceTopBit);
    [[nodiscard]] double cyclesToCorner() const;
    /// Goes no further than the corner. Returns whether it got there.
    bool advance(double cycles);
    void zeroAccumulator() { accumulator_ = 0; }

    [[nodiscard]] bool topBit() const;
    [[nodiscard]] bool has(int controlBit) const { return (control_ & controlBit) != 0; }

private:
    static constexpr std::uint32_t kNoiseSeed = 0x7FFFFE;

    /// A line in the chip's own terms: from 0 to 1 over accumulator values.
    struct Piece {
        double value = 0;
        double slope = 0;
        std::uint32_t end = 0;
    };

    [[nodiscard]] bool running() const;
    [[nodiscard]] Piece tonePiece(double at, bool invertTriangle) const;
    [[nodiscard]] double toneMean() const;
    [[nodiscard]] int noiseOutput() const;
    void shiftNoise();

    int frequency_ = 0;             // 16 bits
    std::uint32_t pulseStart_ = 0;  // the accumulator value at which the pulse goes high
    std::uint8_t control_ = 0;
    double accumulator_ = 0;  // 24 bits and a fraction
    double corner_ = 0;       // the accumulator value at which the line ends
    double mean_ = 0;
    std::uint32_t noise_ = kNoiseSeed;  // 23 bits
};

}  // namespace nova::audio
