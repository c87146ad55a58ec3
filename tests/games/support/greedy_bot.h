#pragma once

#include "games/support/board.h"

namespace nova::test {

/// Plays any of the games through the pad: it eats what is nearest and keeps clear of the ghosts.
/// It never looks ahead, and so is caught in the end.
class GreedyBot {
public:
    enum class Appetite : std::uint8_t {
        Everything,
        GhostsOnly,  // and it keeps off the energizers
    };

    explicit GreedyBot(Game game, Appetite appetite = Appetite::Everything) : appetite_(appetite) {
        if (game != Game::Labyrinth) rows_ = boardRows(game);
    }

    /// The input for the next frame of play.
    [[nodiscard]] Input play(Cabinet& game);

private:
    [[nodiscard]] bool isTimeToThink(Cabinet& game);
    [[nodiscard]] const std::vector<Point>& foodLeft(Cabinet& game);

    std::vector<std::string> rows_;
    std::vector<Point> food_;
    Appetite appetite_;
    Point lastTile_;
    int framesInTile_ = 0;
    Input input_;
};

}  // namespace nova::test
