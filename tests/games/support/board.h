#pragma once

#include <string>
#include <vector>

#include "games/support/cabinet.h"

namespace nova::test {

/// The engine's tunnels have this many unseen tiles at each side.
inline constexpr int kHiddenColumns = 2;

/// A game's maze as its source gives it, with any hidden columns and the rows of the scores:
/// # wall, . dot, o energizer, _ bare path, t tunnel, and `house` for the house and its door.
[[nodiscard]] std::vector<std::string> boardRows(Game game, char house = '#');

/// The same for the level at hand, with all its food. Labyrinth's is in no source.
[[nodiscard]] std::vector<std::string> boardRows(const Cabinet& game, char house = '#');

/// Where one of the game's own tiles is in those rows.
[[nodiscard]] inline Point onBoard(Game game, Point tile) {
    return game == Game::Nova ? tile : tile + Point{kHiddenColumns, 0};
}

/// The places of the dots and energizers.
[[nodiscard]] std::vector<Point> foodIn(const std::vector<std::string>& rows);

}  // namespace nova::test
