#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "console/console.h"
#include "console/input_log.h"
#include "console/save/container.h"

namespace nova::save {

/// What was pressed during a run, and how the run ended.
struct Recording {
    InputLog inputs;
    std::uint32_t lastFrame = 0;
    std::uint32_t endChecksum = 0;  // stateChecksum() after the last frame

    /// The recorded input, or none after the last frame.
    [[nodiscard]] Input inputOf(std::uint32_t frame) const;
    /// Whether a console that has run the last frame is in the state that was recorded.
    [[nodiscard]] bool endsIn(const Console& console) const;
};

/// A run that can be played again. At power-on, `start` is just a source, a seed, a speed and
/// stored numbers; a run that was loaded or edited starts from that state instead.
struct Replay {
    Console start;
    Recording recording;
};

[[nodiscard]] std::string writeReplay(const Replay& replay);
[[nodiscard]] Loaded<Replay> readReplay(std::string_view bytes);

}  // namespace nova::save
