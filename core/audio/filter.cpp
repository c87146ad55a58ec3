#include "audio/filter.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "audio/registers.h"
#include "audio/tuning.h"

namespace nova::audio {
namespace {

constexpr double kLowestHz = 30;
constexpr double kHzPerStep = 6.1;
constexpr double kHighestShareOfRate = 0.47;
constexpr double kDampingPerResonanceStep = 0.917;  // Q doubles every eight steps
constexpr double kSettled = 1e-7;

}  // namespace

void Filter::tune(int cutoff, int resonance, int mode, int sampleRate) {
    const double hertz = kLowestHz + (kHzPerStep * cutoff);
    const double angle = kPi * std::min(hertz / sampleRate, kHighestShareOfRate);
    gain_ = sine(angle) / sine(angle + (kPi / 2));
    damping_ = std::numbers::sqrt2;
    for (int step = 0; step < resonance; ++step) damping_ *= kDampingPerResonanceStep;
    mode_ = mode;
}

void Filter::process(std::span<const float> input, std::span<float> mix) {
    const double scale = 1 / (1 + (gain_ * (gain_ + damping_)));
    const double lowShare = (mode_ & kLowPass) != 0 ? 1 : 0;
    const double bandShare = (mode_ & kBandPass) != 0 ? 1 : 0;
    const double highShare = (mode_ & kHighPass) != 0 ? 1 : 0;

    for (std::size_t i = 0; i < input.size(); ++i) {
        const double high = (input[i] - ((gain_ + damping_) * bandState_) - lowState_) * scale;
        const double band = bandState_ + (gain_ * high);
        const double low = lowState_ + (gain_ * band);
        bandState_ = band + (gain_ * high);
        lowState_ = low + (gain_ * band);
        mix[i] += static_cast<float>((lowShare * low) + (bandShare * band) + (highShare * high));
    }
    if (std::abs(bandState_) + std::abs(lowState_) < kSettled) bandState_ = lowState_ = 0;
}

}  // namespace nova::audio
