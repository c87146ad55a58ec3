#pragma once

#include <functional>
#include <string>
#include <vector>

#include "games/support/cabinet.h"

namespace nova::test {

/// A way to play a game that a random visitor would find seldom, or never.
struct Mode {
    Game game = Game::Arcade;
    std::string name;
    /// A condition in BASIC, which holds while the game is in this mode.
    std::string sign;
    // Any of these three may lead to it.
    StoredNumbers stored = {};
    std::vector<Edit> edits = {};
    std::function<void(Cabinet&)> enter = {};
    bool changesTurns = false;
    /// Its soak is this many times shorter than a whole game's.
    int shorter = 16;
};

[[nodiscard]] std::vector<Mode> everyMode();

}  // namespace nova::test
