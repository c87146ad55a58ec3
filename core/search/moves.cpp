#include "search/moves.h"

#include <bit>
#include <cmath>
#include <string>

#include "lang/text.h"

namespace nova::search {

int wholeOf(double number) {
    constexpr double kFar = 1e6;
    return std::abs(number) < kFar ? static_cast<int>(std::floor(number)) : 0;
}

Point pointOf(const debug::Reading& pair) {
    return {.x = wholeOf(pair.at(0).number), .y = wholeOf(pair.at(1).number)};
}

Move oppositeOf(Move direction) {
    switch (direction) {
        case button::kUp: return button::kDown;
        case button::kDown: return button::kUp;
        case button::kLeft: return button::kRight;
        case button::kRight: return button::kLeft;
        default: return kNoMove;
    }
}

Point stepFrom(Point tile, Move direction) {
    return {.x = tile.x + (direction == button::kRight) - (direction == button::kLeft),
            .y = tile.y + (direction == button::kDown) - (direction == button::kUp)};
}

Move moveNamed(std::string_view name) {
    const std::string wanted = upperCased(name);
    for (const Move direction : kDirections) {
        if (nameOf(direction) == wanted) return direction;
    }
    return kNoMove;
}

std::string_view nameOf(Move move) {
    return move == kNoMove ? "" : button::kNames[std::countr_zero(move)];
}

Input holding(Move move, Input before, bool isSecondPlayer) {
    (isSecondPlayer ? before.second.buttons : before.padButtons) = move;
    if (!isSecondPlayer) before.keyButtons = 0;
    before.swipeButtons = before.second.swipe = 0;
    before.keys.clear();
    before.storedChanges.clear();
    return before;
}

}  // namespace nova::search
