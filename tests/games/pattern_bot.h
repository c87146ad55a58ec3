#pragma once

#include "games/support/board.h"

namespace nova::test {

struct Clearance {
    Cabinet game;
    int frames = 0;
    int dearFrames = 0;  // that cost more than a frame of play should
};

/// Finds a pattern that clears the level without losing a life. The bot heads for the nearest
/// dot, and when it is caught takes up a copy of the console from an earlier junction. What it
/// returns has therefore had one unbroken run of inputs.
[[nodiscard]] Clearance clearLevel(const Cabinet& start);

}  // namespace nova::test
