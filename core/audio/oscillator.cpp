#include "audio/oscillator.h"

#include <algorithm>
#include <array>
#include <limits>

#include "audio/registers.h"

namespace nova::audio {
namespace {

constexpr std::uint32_t kTurn = 1U << 24;
constexpr std::uint32_t kHalfTurn = kTurn / 2;
constexpr std::uint32_t kNoiseStep = 1U << 20;  // bit 19 rises half-way through each
constexpr std::uint32_t kNoiseMask = (1U << 23) - 1;
constexpr std::array<int, 8> kNoiseTaps{20, 18, 14, 11, 9, 5, 2, 0};  // high bit first
constexpr int kTones = kTriangle | kSaw | kPulse;

// Triangle and saw are ANDed in their top bits only. The real chip's lower ones mostly cancel.
constexpr int kCombinedBits = 6;
constexpr std::uint32_t kCombinedStep = kTurn >> kCombinedBits;
constexpr double kCombinedStrength = 0.7;

std::uint32_t nextMultiple(std::uint32_t value, std::uint32_t step) {
    return (value / step * step) + step;
}

std::uint32_t noiseShiftsUpTo(double accumulator) {
    return (static_cast<std::uint32_t>(accumulator) + (kNoiseStep / 2)) / kNoiseStep;
}

}  // namespace

void Oscillator::setPitch(int frequency, int pulseWidth) {
    frequency_ = frequency;
    const auto pulseStart = static_cast<std::uint32_t>(pulseWidth) << 12;
    if (pulseStart == pulseStart_) return;
    pulseStart_ = pulseStart;
    mean_ = toneMean();
}

void Oscillator::setControl(std::uint8_t control) {
    const bool shapeChanges = ((control ^ control_) & kTones) != 0;
    control_ = control;
    if (shapeChanges) mean_ = toneMean();
    if (has(kTest)) {
        accumulator_ = 0;
        noise_ = kNoiseSeed;
    }
}

void Oscillator::reviveNoise() {
    if (noise_ == 0) noise_ = kNoiseSeed;
}

bool Oscillator::topBit() const {
    return accumulator_ >= kHalfTurn;
}

bool Oscillator::running() const {
    return frequency_ != 0 && !has(kTest);
}

Oscillator::Line Oscillator::beginLine(bool sourceTopBit) {
    const Piece tone = tonePiece(accumulator_, has(kRing) && sourceTopBit);
    corner_ = tone.end;
    if (!running()) return {};
    if (!has(kNoise)) return {2 * (tone.value - mean_), 2 * tone.slope * frequency_};

    const std::uint32_t nextShift = (noiseShiftsUpTo(accumulator_) * kNoiseStep) + (kNoiseStep / 2);
    corner_ = std::min(tone.end, nextShift);
    if (has(kTones)) return {noiseOutput() / 128.0 * tone.value, 0};
    return {noise_ == 0 ? 0 : (noiseOutput() - 127.5) / 128, 0};
}

double Oscillator::cyclesToCorner() const {
    if (!running()) return std::numeric_limits<double>::max();
    return (corner_ - accumulator_) / frequency_;
}

bool Oscillator::advance(double cycles) {
    if (!running()) return false;
    const std::uint32_t shiftsBefore = noiseShiftsUpTo(accumulator_);
    // Landing exactly on the corner keeps rounding from missing it or meeting it twice.
    accumulator_ = cycles >= cyclesToCorner()
                       ? corner_
                       : std::min(accumulator_ + (cycles * frequency_), corner_);
    for (std::uint32_t n = noiseShiftsUpTo(accumulator_) - shiftsBefore; n > 0; --n) shiftNoise();
    if (accumulator_ < corner_) return false;
    if (accumulator_ >= kTurn) accumulator_ = 0;
    return true;
}

// Each piece ends by the next flip of the top bit, which sync and ring modulation depend on.
Oscillator::Piece Oscillator::tonePiece(double at, bool invertTriangle) const {
    const auto bits = static_cast<std::uint32_t>(at);
    const bool falling = (bits >= kHalfTurn) != invertTriangle;
    Piece piece{.end = nextMultiple(bits, kHalfTurn)};

    if (has(kPulse) && bits < pulseStart_) {
        piece.end = std::min(piece.end, pulseStart_);
        return piece;
    }
    if (has(kTriangle) && has(kSaw)) {
        const std::uint32_t saw = bits / kCombinedStep;
        const std::uint32_t triangle = (falling ? ~bits : bits) / (kCombinedStep / 2);
        piece.value = static_cast<double>(saw & triangle) / (1 << kCombinedBits);
        piece.end = nextMultiple(bits, kCombinedStep / 2);
    } else if (has(kTriangle)) {
        const double rise = (at - (bits & kHalfTurn)) / kHalfTurn;
        piece.value = falling ? 1 - rise : rise;
        piece.slope = (falling ? -1.0 : 1.0) / kHalfTurn;
    } else if (has(kSaw)) {
        piece.value = at / kTurn;
        piece.slope = 1.0 / kTurn;
    } else if (has(kPulse)) {
        piece.value = 1;
    }

    const int tones = control_ & kTones;
    if ((tones & (tones - 1)) != 0) {
        piece.value *= kCombinedStrength;
        piece.slope *= kCombinedStrength;
    }
    return piece;
}

double Oscillator::toneMean() const {
    double area = 0;
    for (std::uint32_t at = 0; at < kTurn;) {
        const Piece piece = tonePiece(at, false);
        const double width = piece.end - at;
        area += (piece.value + (piece.slope * width / 2)) * width;
        at = piece.end;
    }
    return area / kTurn;
}

int Oscillator::noiseOutput() const {
    std::uint32_t output = 0;
    for (const int tap : kNoiseTaps) output = (output << 1) | ((noise_ >> tap) & 1);
    return static_cast<int>(output);
}

void Oscillator::shiftNoise() {
    if (has(kNoise) && has(kTones)) {
        // The other waveform's zero bits are written back through the taps, and drain the register.
        const auto tone = static_cast<int>(tonePiece(accumulator_, false).value * 255);
        int bit = 0x80;
        for (const int tap : kNoiseTaps) {
            if ((tone & bit) == 0) noise_ &= ~(1U << tap);
            bit >>= 1;
        }
    }
    noise_ = ((noise_ << 1) | (((noise_ >> 22) ^ (noise_ >> 17)) & 1)) & kNoiseMask;
}

}  // namespace nova::audio
