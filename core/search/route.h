#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "console/console.h"
#include "console/input_log.h"
#include "search/moves.h"

namespace nova::search {

/// A pattern in the terms that a game needs to guide a player along it, and to tell when the game
/// on the screen is no longer that one.
struct Route {
    struct Turn {
        std::uint32_t frame = 0;  // since play began
        Point tile;
        Move heading = kNoMove;
        int placeSum = 0;  // of the x and y of every actor's `pos`
    };

    int level = 0;
    /// Of `board.map` as play begins: for each letter in turn, (31 * sum + its code) MOD 65521.
    int mapChecksum = 0;
    /// The last is where the level ends.
    std::vector<Turn> turns;
};

/// Plays `inputs` through `lastFrame`. Nothing unless the first stretch of play ends in `cleared`.
[[nodiscard]] std::optional<Route> traceRoute(Console console, const InputLog& inputs,
                                              std::uint32_t lastFrame);

}  // namespace nova::search
