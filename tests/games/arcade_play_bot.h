#pragma once

#include "games/arcade_play_cabinet.h"

namespace nova::test::arcade_play {

/// At each side of the tunnel. The bot counts columns from the first of them.
inline constexpr int kHiddenColumns = 2;

/// The board's rows from the game's own DATA, with the tunnel's hidden tiles and the score rows.
[[nodiscard]] std::vector<std::string> boardRows(Game game);

struct Clearance {
    Cabinet game;
    int frames = 0;
    int dearFrames = 0;  // that cost more than a frame of play should
};

/// Finds a pattern that clears the level without losing a life. The bot heads for the nearest
/// dot, and when it is caught takes up a copy of the console from an earlier junction. What it
/// returns has therefore had one unbroken run of inputs.
[[nodiscard]] Clearance clearLevel(const Cabinet& start);

}  // namespace nova::test::arcade_play
