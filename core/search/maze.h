#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "debug/reading.h"
#include "search/moves.h"

namespace nova::search {

/// The walls of a `board.map` probe. Without one, every way is open.
class Maze {
public:
    explicit Maze(const debug::Reading& map);

    [[nodiscard]] bool isKnown() const { return !rows_.empty(); }
    [[nodiscard]] bool isOpen(Point tile, Move direction) const;
    /// The buttons of the ways to the left and right of `heading` that are open. A tunnel that has
    /// left the map has none.
    [[nodiscard]] std::uint8_t turnsAt(Point tile, Move heading) const;

private:
    static constexpr char kOutside = '~';

    [[nodiscard]] char letterAt(Point tile) const;

    std::vector<std::string> rows_;
};

}  // namespace nova::search
