#include <set>

#include "games/pattern_bot.h"

namespace nova::test {
namespace {

TEST_CASE("dash: a bot plays from the title to the ending by input alone") {
    Cabinet game = Cabinet::inPlay(Game::Dash);
    std::vector<int> scenesAfter;
    for (int level = 1; level <= 16; ++level) {
        CAPTURE(level);
        game.runUntilPhase("play");
        REQUIRE(game.value("level") == level);
        const Clearance clearance = clearLevel(game);
        game = clearance.game;
        CHECK(game.value("dotsLeft") == 0);
        CHECK(clearance.dearFrames * 100 < clearance.frames);
        game.run(240);
        if (game.value("scene") != 0) scenesAfter.push_back(level);
    }
    CHECK(scenesAfter == std::vector{4, 10, 16});
    CHECK(game.phase() == "over");
    CHECK(game.value("lives") == 6);

    game.tap(button::kStart);  // too soon to miss the crowning
    game.run(240);
    const int score = game.value("score");
    CHECK(game.shows("FINAL SCORE"));
    CHECK(game.row(26).ends_with(" " + std::to_string(score)));
    CHECK(listen(game, 30).loudness > kAudible);
    Cabinet leftAlone = game;
    leftAlone.runUntilPhase("title", 1200);
    game.tap(button::kStart);
    CHECK(game.phase() == "title");
    CHECK(game.value("highScore") == score);
    CHECK_FALSE(game.console().sound().playing());
}

TEST_CASE("dash: the title is up in the first frame, and introduces each monster") {
    Cabinet game(Game::Dash);
    CHECK(game.pixelsOf("GOLD") > 2000);
    CHECK_FALSE(game.shows("SHADOW"));
    game.run(90);
    for (const char* name : {"SHADOW", "SPEEDY", "BASHFUL", "POKEY"}) CHECK(game.shows(name));
}

TEST_CASE("dash: left alone, the title plays a silent demo that sets no high score") {
    Cabinet game(Game::Dash);
    game.runUntilPhase("demo");
    StoredNumbers kept;
    game.runKeeping(kept, 600);
    CHECK(listen(game, 30).loudness < kSilent);
    CHECK(game.value("score") > 300);
    game.runUntilPhase("title", 4000);
    CHECK(kept.empty());
}

TEST_CASE("dash: each monster has an outline of its own, and keeps it when frightened") {
    const Cabinet game(Game::Dash);
    const auto outline = [&](const std::string& whoAndCoat) {
        std::string pixels;
        for (const char* at : {"2, 1", "0, 5", "1, 6", "8, 1", "15, 11", "10, 14"}) {
            const float ink = game.number("ShapePixel(BodyShape(" + whoAndCoat + "), " + at + ")");
            pixels += ink == 0 ? '.' : '#';
        }
        return pixels;
    };
    std::set<std::string> outlines;
    for (const std::string who : {"BLINKY", "PINKY", "INKY", "CLYDE"}) {
        const std::string own = outline(std::string(who).append(", ").append(who));
        outlines.insert(own);
        CHECK(outline(who + ", BLUE_COAT") == own);
    }
    CHECK(outlines.size() == 4);
}

TEST_CASE("dash: every torch hangs on a brick face, and its flame moves") {
    Cabinet game = Cabinet::inPlay(Game::Dash);
    const int count = static_cast<int>(game.number("torchCount"));
    REQUIRE(count > 0);
    for (int i = 0; i < count; ++i) {
        const std::string torch = "torches(" + std::to_string(i) + ")";
        const std::string block = std::string(torch).append(".x \\ 8, ").append(torch) + ".y \\ 8";
        CHECK(game.number("IsBlock(" + block + ")") != 0);
        CHECK(game.number("IsBlock(" + block + " + 1)") == 0);
    }
    const std::string tip = "VPEEK(3, (torches(0).y - 2) * 224 + torches(0).x + 3)";
    const float before = game.number(tip);
    game.run(8);
    CHECK(game.number(tip) != before);
}

TEST_CASE("dash: the march plays in the hunt, and gives way to the spell and to a death") {
    Cabinet game = Cabinet::inPlay(Game::Dash);
    const auto isMarching = [&] { return game.console().sound().playing(); };
    game.run(100);
    CHECK(isMarching());
    CHECK(listen(game, 60).loudness > kAudible);

    game.act("isInvincible = TRUE");
    game.run(1500);  // past the end of the tune
    CHECK(isMarching());
    game.act("StartFright");
    CHECK(listen(game, 30).loudness > kAudible);
    CHECK_FALSE(isMarching());
    game.runUntil(isMarching, 1000);

    game.act("isInvincible = FALSE");
    game.runUntilPhase("dying", 3000);
    game.run(40);
    CHECK(listen(game, 45).loudness < kSilent);
    CHECK(listen(game, 60).loudness > kAudible);
}

TEST_CASE("dash: a coin, a treasure and an extra life are each heard above the march") {
    Cabinet start = Cabinet::inPlay(Game::Dash);
    start.run(130);  // the hero has stopped at a wall
    Cabinet quiet = start;
    const double march = listen(quiet, 6).loudness;
    for (const char* event : {"Eat pacman.tile", "StartSound FRUIT_SOUND", "AddPoints 10000"}) {
        CAPTURE(event);
        Cabinet game = start;
        game.act(event);
        CHECK(listen(game, 6).loudness > 1.4 * march);
    }
}

TEST_CASE("dash: the last life ends the game, and its tune does not loop") {
    Cabinet game = Cabinet::inPlay(Game::Dash);
    game.runUntilPhase("over", 9000);
    CHECK(game.shows("GAME  OVER"));
    CHECK(game.console().sound().playing());
    game.run(240);
    CHECK(game.phase() == "title");
    CHECK_FALSE(game.console().sound().playing());
}

TEST_CASE("dash: each monster gives a lesson, and the shaded tunnel is the slow one") {
    for (int teacher = 0; teacher < 4; ++teacher) {
        Cabinet game(Game::Dash, {{"lesson", teacher + 1}});
        game.run(600);
        CHECK(game.phase() == "play");
        CHECK(game.actor(kGhostNames[teacher])["state"].text == "chase");
    }
    const Cabinet game(Game::Dash);
    const debug::Reading slow = game.probes()["board"]["zones"]["slow"];
    const std::string row = boardRows(Game::Dash).at(static_cast<std::size_t>(slow.at(1).number));
    for (int x = 0; x < 28; ++x) {
        const bool isShaded = x < slow.at(2).number || x >= slow.at(4).number;
        CHECK(isShaded == (row.at(x + kHiddenColumns) == 't'));
    }
}

}  // namespace
}  // namespace nova::test
