#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace nova::audio {

/// What a low-pass filter just under half the sample rate does to a jump and to a bend in a
/// signal, less the jump or bend itself. The filter leaves straight lines as they are.
struct CornerShapes {
    static constexpr int kTaps = 32;
    static constexpr int kPhases =
        64;  ///< Positions between two samples; the rest is interpolated.
    using Table = std::vector<std::array<float, kTaps>>;

    CornerShapes();

    Table jump;
    Table bend;
};

/// Samples a chain of straight lines without aliasing, by adding a shape at each corner.
/// Times are in samples from the start of the block.
class BandLimiter {
public:
    static constexpr int kDelay = CornerShapes::kTaps / 2;  ///< In samples.

    void beginBlock(int samples);
    /// Ends the present line at `time` and starts another.
    void turn(double time, double value, double slope, const CornerShapes& shapes);
    /// Valid until the next block begins.
    std::span<const float> endBlock();

private:
    void drawUpTo(int end);

    std::vector<float> buffer_;  // the block, then the tails of shapes that reach into the next
    int samples_ = 0;
    int drawn_ = 0;
    double valueAtZero_ = 0;  // the present line, extended to time 0
    double slope_ = 0;
};

}  // namespace nova::audio
