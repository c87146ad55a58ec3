#include "games/pattern_bot.h"

namespace nova::test {
namespace {

TEST_CASE("arcade: a bot plays from the title to level 3 by input alone, and frames stay cheap") {
    Cabinet game = Cabinet::inPlay();
    for (const int level : {1, 2}) {
        const Clearance attempt = clearLevel(game);
        game = attempt.game;
        CHECK(game.value("level") == level);
        CHECK(game.value("dotsLeft") == 0);
        CHECK(game.value("score") >= level * 2600);
        CHECK(game.value("lives") >= 3);
        game.run(120);  // until the ghosts have gone
        CHECK(game.pixelsOf("FOOD_INK") == 0);
        CHECK(attempt.dearFrames * 100 < attempt.frames);
        game.runUntilPhase("ready");
    }
    CHECK(game.value("level") == 3);
    CHECK(game.value("dotsLeft") == 244);
    CHECK(game.value("highScore") == game.value("score"));
}

TEST_CASE("arcade: the bot clears the later levels, and level 256 is whole") {
    for (const int level : {5, 19, 21, 256}) {
        CAPTURE(level);
        Cabinet game = Cabinet::inPlay();
        const int walls = game.pixelsOf("WALL_INK");
        game.act("StartLevel " + std::to_string(level));
        game.step();
        CHECK(game.pixelsOf("WALL_INK") == walls);
        CHECK(game.row(2).ends_with(" " + std::to_string(level)));

        game = clearLevel(game).game;
        if (level >= 19) CHECK(game.value("score") % 5000 == 2600);  // keys, but no blue ghosts
        game.runUntilPhase("ready");
        CHECK(game.value("level") == level + 1);
        CHECK(game.value("dotsLeft") == 244);
    }
}

}  // namespace
}  // namespace nova::test
