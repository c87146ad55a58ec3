#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "audio/band_limiter.h"
#include "audio/envelope.h"
#include "audio/filter.h"
#include "audio/oscillator.h"
#include "audio/registers.h"

namespace nova::audio {

/// One SID: three voices and a filter. Registers change only between blocks of samples.
///
///     oscillator -> band limiter -> x envelope x level x volume -+-> filter -+-> mix
///                                                                +-----------+
class Chip {
public:
    Chip(int index, int sampleRate) : index_(index), sampleRate_(sampleRate) {}

    /// Takes one of a frame's writes. Only control registers respond to more than their last value.
    void write(const RegisterWrite& write);
    /// Takes the values that hold for the next block.
    void load(const Registers& registers);
    /// Adds the next block to `mix`. A voice at full level spans -1 to 1. Returns false if it
    /// added nothing.
    bool render(std::span<float> mix, const CornerShapes& shapes);

    [[nodiscard]] int envelopeLevel(int voice) const { return voices_[voice].envelope.level(); }
    /// What that voice added to the last block, before the filter. Empty if it was silent.
    [[nodiscard]] std::span<const float> voiceSamples(int voice) const {
        return voices_[voice].samples;
    }

private:
    struct Voice {
        Oscillator oscillator;
        BandLimiter wave;
        Envelope envelope;
        double fullGain = 0;  // at the top of the envelope
        double gain = 0;      // follows the envelope, rounding off its jumps
        bool routed = false;
        bool audible = false;  // in this block
        std::vector<float> samples;
    };

    /// The voice that syncs and ring-modulates `voice`.
    [[nodiscard]] static int sourceOf(int voice) { return (voice + 2) % kVoicesPerChip; }

    void runOscillators(int samples, const CornerShapes& shapes);
    void beginLine(int voice, double time, const CornerShapes& shapes);
    void amplify(Voice& voice, std::span<float> out) const;

    int index_;
    int sampleRate_;
    int cycleRemainder_ = 0;  // in 1 / sampleRate_ of a cycle
    std::array<Voice, kVoicesPerChip> voices_;
    Filter filter_;
    std::vector<float> filterInput_;
};

}  // namespace nova::audio
