#pragma once

#include <array>
#include <span>
#include <vector>

#include "audio/band_limiter.h"
#include "audio/chip.h"
#include "audio/output_stage.h"
#include "audio/sound.h"

namespace nova::audio {

/// Makes the samples of a Sound. The host owns it and never saves it: nothing here can change
/// what a program computes.
class Synth {
public:
    static constexpr int kMinSampleRate = 8000;
    static constexpr int kMaxSampleRate = 192000;

    /// A rate out of range is taken as the nearest one in it.
    explicit Synth(int sampleRate);

    /// Forgets what was sounding and starts from the registers, after a load or a seek.
    void restart(const Sound& sound);

    /// Applies the writes of the frame that `sound` has just ended, and appends 1/60 s of mono
    /// samples in -1..1. Any 60 frames in a row make exactly `sampleRate()` samples.
    void renderFrame(const Sound& sound, std::vector<float>& out);

    [[nodiscard]] int sampleRate() const { return sampleRate_; }
    /// 0..255 for voices 1..6, and 0 for any other.
    [[nodiscard]] int envelopeLevel(int voice) const;
    /// The last frame of one voice alone, before the filter, for a scope. At full level it spans
    /// about -1..1. Empty for a silent voice, and outside 1..6.
    [[nodiscard]] std::span<const float> voiceSamples(int voice) const;

private:
    int sampleRate_;
    int sampleRemainder_ = 0;  // in 60ths of a sample
    CornerShapes shapes_;
    std::array<Chip, kChips> chips_;
    OutputStage output_;
};

}  // namespace nova::audio
