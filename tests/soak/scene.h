#pragma once

#include <array>
#include <string>

#include "games/support/cabinet.h"

namespace nova::test {

/// A game between two frames, in terms that suit them all.
struct Scene {
    explicit Scene(Cabinet& game)
        : phase(game.phase()),
          player(game.seePlayer()),
          ghosts{game.seeGhost(0), game.seeGhost(1), game.seeGhost(2), game.seeGhost(3)} {
        const auto get = [&](const char* inNova, const char* inEngine) {
            return game.get(game.game() == Game::Nova ? inNova : inEngine);
        };
        score = get("SC", "score");
        level = get("LN", "level");
        dotsLeft = get("PC", "dotsLeft");
        clock = get("MT+FT", "playFrames");
        turn = get("0", "whoseTurn");
        isForTwo = get("0", "contest = TAKING_TURNS OR contest = VERSUS") != 0;
        isPractice = get("0", "isPractice") != 0;
        isInMenu = get("0", "menu <> NO_MENU") != 0;
    }

    std::string phase;
    Actor player;
    std::array<Actor, 4> ghosts;
    int score = 0;
    int level = 0;
    int dotsLeft = 0;
    int clock = 0;  // changes in the frames in which the actors move, and stands in the pauses
    int turn = 0;   // which of two players is Pac-Man
    bool isForTwo = false;
    bool isPractice = false;
    bool isInMenu = false;
};

}  // namespace nova::test
