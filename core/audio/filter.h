#pragma once

#include <span>

namespace nova::audio {

/// The 8580's two-pole state-variable filter, integrated by the trapezoid rule so that it is
/// stable and in tune at any sample rate.
class Filter {
public:
    /// `cutoff` is 0..2047, `resonance` 0..15, and `mode` any of kLowPass, kBandPass and kHighPass.
    void tune(int cutoff, int resonance, int mode, int sampleRate);
    /// Adds the filtered `input` to `mix`.
    void process(std::span<const float> input, std::span<float> mix);

    /// True if silence in gives silence out.
    [[nodiscard]] bool settled() const { return bandState_ == 0 && lowState_ == 0; }

private:
    double gain_ = 0;     // of each integrator
    double damping_ = 0;  // 1 / Q
    int mode_ = 0;
    double bandState_ = 0;
    double lowState_ = 0;
};

}  // namespace nova::audio
