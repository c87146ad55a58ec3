#pragma once

#include <span>

namespace nova::audio {

/// Turns the chips' mix into samples within -1..1: sets the level, blocks DC, and turns loud
/// chords down so that they do not clip.
class OutputStage {
public:
    static constexpr double kVoiceAmplitude = 0.25;  ///< Of one voice at full level and volume.
    static constexpr double kCeiling = 0.97;

    explicit OutputStage(int sampleRate) : sampleRate_(sampleRate) {}

    void process(std::span<float> samples);

    /// True if silence in gives silence out and changes nothing.
    [[nodiscard]] bool settled() const { return offset_ == 0 && gain_ == 1; }

private:
    void blockDc(std::span<float> samples);
    void limit(std::span<float> samples);

    int sampleRate_;
    double offset_ = 0;
    double gain_ = 1;
};

}  // namespace nova::audio
