#include "audio/output_stage.h"

#include <algorithm>
#include <cmath>

#include "audio/tuning.h"

namespace nova::audio {
namespace {

constexpr double kDcCutoffHz = 8;
constexpr double kSettled = 1e-6;
constexpr double kGainRecoveryPerSecond = 0.5;

}  // namespace

void OutputStage::process(std::span<float> samples) {
    blockDc(samples);
    limit(samples);
}

void OutputStage::blockDc(std::span<float> samples) {
    const double follow = 2 * kPi * kDcCutoffHz / sampleRate_;
    for (float& sample : samples) {
        const double input = sample * kVoiceAmplitude;
        sample = static_cast<float>(input - offset_);
        offset_ = (offset_ * (1 - follow)) + (input * follow);
    }
    if (std::abs(offset_) < kSettled) offset_ = 0;
}

// The whole frame is known, so the gain can slide down ahead of a peak and leave its shape alone.
void OutputStage::limit(std::span<float> samples) {
    double slope = kGainRecoveryPerSecond / sampleRate_;
    double lowest = gain_;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double size = std::abs(samples[i]);
        if (size <= kCeiling) continue;
        slope = std::min(slope, ((kCeiling / size) - gain_) / static_cast<double>(i + 1));
        lowest = std::min(lowest, kCeiling / size);
    }
    if (lowest == 1) return;
    for (float& sample : samples) {
        gain_ = std::clamp(gain_ + slope, lowest, 1.0);
        sample = static_cast<float>(sample * gain_);
    }
}

}  // namespace nova::audio
