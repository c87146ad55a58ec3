#include "audio/band_limiter.h"

#include <algorithm>

#include "audio/tuning.h"

namespace nova::audio {
namespace {

constexpr int kTaps = CornerShapes::kTaps;
constexpr int kPhases = CornerShapes::kPhases;

// A Kaiser-windowed sinc: flat to a third of the sample rate, and 80 dB down at half of it.
constexpr double kCutoff = 0.42;
constexpr double kKaiserBeta = 8;

double besselI0OfRoot(double square) {
    double sum = 1;
    for (int k = 24; k > 0; --k) sum = 1 + (sum * square / (4 * k * k));
    return sum;
}

/// `time` is in samples from the middle, and never 0.
double impulse(double time) {
    const double reach = time / BandLimiter::kDelay;
    const double window = besselI0OfRoot(kKaiserBeta * kKaiserBeta * (1 - (reach * reach)));
    return window * sine(2 * kPi * kCutoff * time) / time;
}

/// `phase` runs from 0 to kPhases, as the corner moves from one sample to the next.
void addShape(float* samples, const CornerShapes::Table& table, double phase, double size) {
    const int row = static_cast<int>(phase);
    const auto laterShare = static_cast<float>(size * (phase - row));
    const float earlierShare = static_cast<float>(size) - laterShare;
    const float* earlier = table[row].data();
    const float* later = table[row + 1].data();
    for (int tap = 0; tap < kTaps; ++tap) {
        samples[tap] += (earlierShare * earlier[tap]) + (laterShare * later[tap]);
    }
}

}  // namespace

CornerShapes::CornerShapes() : jump(kPhases + 1), bend(kPhases + 1) {
    // Integrating the impulse response gives the filtered jump; integrating again, the bend.
    constexpr int kPoints = kTaps * kPhases;
    std::vector<double> step(kPoints + 1);
    std::vector<double> ramp(kPoints + 1);
    for (int i = 0; i < kPoints; ++i) {
        step[i + 1] = step[i] + impulse(((i + 0.5) / kPhases) - BandLimiter::kDelay);
        ramp[i + 1] = ramp[i] + ((step[i] + step[i + 1]) / (2 * kPhases));
    }
    const double gain = step.back();

    for (int phase = 0; phase <= kPhases; ++phase) {
        for (int tap = 0; tap < kTaps; ++tap) {
            const int point = ((tap + 1) * kPhases) - phase;
            const bool after = tap >= BandLimiter::kDelay;
            const double time = (static_cast<double>(point) / kPhases) - BandLimiter::kDelay;
            jump[phase][tap] = static_cast<float>((step[point] / gain) - (after ? 1 : 0));
            bend[phase][tap] = static_cast<float>((ramp[point] / gain) - (after ? time : 0));
        }
    }
}

void BandLimiter::beginBlock(int samples) {
    buffer_.erase(buffer_.begin(), buffer_.begin() + samples_);
    buffer_.resize(samples + kTaps + 1);
    valueAtZero_ += slope_ * samples_;
    samples_ = samples;
    drawn_ = 0;
}

void BandLimiter::turn(double time, double value, double slope, const CornerShapes& shapes) {
    const int sample = static_cast<int>(time);
    drawUpTo(sample);

    const double phase = (time - sample) * kPhases;
    const double jump = value - (valueAtZero_ + (slope_ * time));
    constexpr double kInaudible = 1e-7;
    if (jump > kInaudible || jump < -kInaudible) {
        addShape(&buffer_[sample], shapes.jump, phase, jump);
    }
    if (slope != slope_) addShape(&buffer_[sample], shapes.bend, phase, slope - slope_);
    valueAtZero_ = value - (slope * time);
    slope_ = slope;
}

std::span<const float> BandLimiter::endBlock() {
    drawUpTo(samples_);
    return {buffer_.data(), static_cast<std::size_t>(samples_)};
}

// Sample i is taken at the end of its interval, at time i + 1.
void BandLimiter::drawUpTo(int end) {
    for (int i = drawn_; i < end; ++i) {
        buffer_[i + kDelay] += static_cast<float>(valueAtZero_ + (slope_ * (i + 1)));
    }
    drawn_ = end;
}

}  // namespace nova::audio
