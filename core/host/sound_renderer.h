#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "audio/synth.h"
#include "console/console.h"

namespace nova::host {

/// Makes the sound of the frames that a console runs, and starts afresh after a jump in time.
class SoundRenderer {
public:
    /// Adds the samples of the frame that has just run. Gives the synthesiser that made them.
    /// `jumpCount` must change whenever the console has changed other than by running a frame.
    const audio::Synth& render(const Console& console, int sampleRate, std::uint32_t jumpCount = 0);
    [[nodiscard]] std::span<const float> samples() const { return samples_; }
    void clearSamples() { samples_.clear(); }
    /// Call when the next frame will come from another console.
    void forgetConsole() { lastHeard_.reset(); }

private:
    struct Moment {
        std::uint32_t frame = 0;
        std::uint32_t jumpCount = 0;

        bool operator==(const Moment&) const = default;
    };

    std::optional<audio::Synth> synth_;
    std::optional<Moment> lastHeard_;
    std::vector<float> samples_;
};

}  // namespace nova::host
