#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

constexpr Point kFruit{111, 164};

bool showsFruit(Bench& game) {
    const video::Sprite sprite = game.sprite("FRUIT_SPRITE");
    return sprite.enabled && sprite.shape != game.get("FRUIT_POINTS_SHAPE");
}

Bench withFruit(int level = 1) {
    Bench game = Bench::quiet(level);
    game.eatDots(70);
    return game;
}

int framesUntilGone(Bench& game) {
    return game.runUntil([&] { return !showsFruit(game); }, 1000);
}

TEST_CASE("arcade rules: fruit appears with the 70th and 170th dots, and no others") {
    Bench game = Bench::quiet();
    game.eatEnergizer();  // which counts as a dot
    std::vector<int> appearances;
    for (int eaten = 2; eaten < kDots; ++eaten) {
        game.eatDots(1);
        if (showsFruit(game)) appearances.push_back(eaten);
        framesUntilGone(game);
    }
    CHECK(appearances == std::vector{70, 170});
}

TEST_CASE("arcade rules: fruit stays for nine and a half seconds, whenever it comes") {
    for (int frightFrames = 0; frightFrames < 200; frightFrames += 25) {
        Bench game = Bench::quiet();
        game.eatEnergizer();
        game.run(frightFrames);
        game.eatDots(69);
        CHECK(framesUntilGone(game) == 570);
    }
}

TEST_CASE("arcade rules: the 170th dot brings no fruit while the first is showing") {
    Bench game = withFruit();
    Bench undisturbed = game;
    game.eatDots(100);
    Bench eatingOn = game;
    CHECK(100 + framesUntilGone(game) == framesUntilGone(undisturbed));

    game.step();  // the count is still 170, so the second comes now
    CHECK(showsFruit(game));
    eatingOn.eatDots(1);
    framesUntilGone(eatingOn);
    eatingOn.step();
    CHECK_FALSE(showsFruit(eatingOn));
}

TEST_CASE("arcade rules: a death takes the fruit away") {
    Bench game = withFruit();
    REQUIRE(showsFruit(game));
    game.loseLife();
    game.step();
    CHECK_FALSE(showsFruit(game));
}

TEST_CASE("arcade rules: every level's fruit pays its points when he reaches its very pixel") {
    for (const int level : kLevels) {
        CAPTURE(level);
        Bench game = withFruit(level);
        CHECK(game.sprite("FRUIT_SPRITE").shape ==
              game.get(std::string("FRUIT_SHAPE + ") + rowAt(level).fruit));
        const Way way = level % 2 == 0 ? Way::Left : Way::Right;
        game.placePacman(kFruit - (unit(way) * 6), way);
        for (int steps = 0; steps < 20 && game.pacman() != kFruit; ++steps) {
            CHECK(game.get("score") == 700);
            game.halfFrame();
        }
        CHECK(game.get("score") == 700 + rowAt(level).points);
        game.run(10, holding(opposite(way)));
        CHECK_FALSE(showsFruit(game));
    }
}

TEST_CASE("arcade rules: a fruit pays once, and its points show for 120 frames") {
    Bench game = withFruit();
    game.placePacman(kFruit + Point{1, 0}, Way::Left);
    game.step();
    CHECK(game.sprite("FRUIT_SPRITE").shape == game.get("FRUIT_POINTS_SHAPE"));
    game.placePacman(kFruit + Point{1, 0}, Way::Left);
    CHECK(game.runUntil([&] { return !game.sprite("FRUIT_SPRITE").enabled; }, 200) == 120);
    CHECK(game.get("score") == 800);
}

}  // namespace
}  // namespace nova::test::arcade_rules
