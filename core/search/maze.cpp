#include "search/maze.h"

#include <string_view>

namespace nova::search {

Maze::Maze(const debug::Reading& map) {
    for (const debug::Reading& row : map.items) rows_.push_back(row.text);
}

char Maze::letterAt(Point tile) const {
    if (tile.y < 0 || tile.y >= std::ssize(rows_)) return kOutside;
    const std::string& row = rows_[tile.y];
    return tile.x < 0 || tile.x >= std::ssize(row) ? kOutside : row[tile.x];
}

bool Maze::isOpen(Point tile, Move direction) const {
    constexpr std::string_view kSolid = "#=h";
    return kSolid.find(letterAt(stepFrom(tile, direction))) == std::string_view::npos;
}

std::uint8_t Maze::turnsAt(Point tile, Move heading) const {
    if (isKnown() && letterAt(tile) == kOutside) return 0;
    std::uint8_t turns = 0;
    for (const Move way : kDirections) {
        if (way != heading && way != oppositeOf(heading) && isOpen(tile, way)) turns |= way;
    }
    return turns;
}

}  // namespace nova::search
