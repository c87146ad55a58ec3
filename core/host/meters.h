#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "audio/synth.h"

namespace nova::host {

/// What the last frames cost and how they sounded, for the debugger's graphs.
struct Meters {
    /// A value for each frame of the last two seconds, the oldest first.
    using History = std::array<float, 2 * std::size_t{audio::kFramesPerSecond}>;

    struct Voice {
        std::vector<float> samples;  // of the last frame; none if it was silent
        History envelope{};
    };

    History statements{};
    std::array<Voice, audio::kSidVoices> voices;

    void record(int statementsSpent, const audio::Synth& synth) {
        push(statements, statementsSpent);
        int number = 1;
        for (Voice& voice : voices) {
            const auto samples = synth.voiceSamples(number);
            voice.samples.assign(samples.begin(), samples.end());
            push(voice.envelope, synth.envelopeLevel(number++));
        }
    }

private:
    static void push(History& history, int value) {
        std::ranges::copy(std::span(history).subspan(1), history.begin());
        history.back() = static_cast<float>(value);
    }
};

}  // namespace nova::host
