#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

// A step moves eyes, tests collisions, moves Pac-Man, moves the ghosts from Blinky to Clyde,
// counts fright down and tests the dot counters. Each case would fail with two of them swapped.

constexpr Point kEdge{80, 260};  // the leftmost pixel of tile (10, 32)

/// The next step takes Pac-Man into tile (9, 32), and Blinky to a centre, where he decides.
Bench onTheBrink() {
    Bench game = Bench::quiet();
    game.framesUntil("IsChaseWave");
    game.placePacman(kEdge, Way::Left);
    game.prime("pacman");
    game.placeGhostLeaving("BLINKY", {10, 8}, Way::Right);
    game.prime("BLINKY");
    return game;
}

TEST_CASE("arcade rules: eyes move before collisions are tested, and everyone else after") {
    Bench game = Bench::quiet();
    game.eatEnergizer();
    game.eatGhost("PINKY");
    game.placePacman(kEdge, Way::Left);
    game.prime("pacman");
    game.placeGhost("BLINKY", kEdge, Way::Left);
    game.prime("BLINKY");
    game.show("BLINKY");
    const Point eyes = game.ghost("PINKY");
    game.halfFrame();
    CHECK(game.state("BLINKY") == State::Eaten);
    CHECK(game.pacman() == kEdge);
    CHECK(game.ghost("BLINKY") == kEdge);
    CHECK(squaredDistance(game.ghost("PINKY"), eyes) == 1);
}

TEST_CASE("arcade rules: a ghost aims at where Pac-Man has got to in the same step") {
    Bench game = onTheBrink();
    game.halfFrame();
    CHECK(game.point("ghosts(BLINKY).decision.target") == Point{9, 32});
}

TEST_CASE("arcade rules: an energizer turns a ghost round in the step in which it is eaten") {
    Bench game = onTheBrink();
    game.act("food(9, 32) = ENERGIZER");
    game.halfFrame();
    CHECK(game.heading("BLINKY") == Way::Left);
}

TEST_CASE("arcade rules: Inky reads the tile that Blinky has set out for in the same step") {
    Bench game = onTheBrink();
    game.placeGhostLeaving("INKY", {18, 8}, Way::Right);
    game.prime("INKY");
    game.halfFrame();
    CHECK(game.point("ghosts(INKY).decision.target") == (Point{7, 32} * 2) - Point{11, 8});
}

TEST_CASE("arcade rules: in the last step of fright a ghost still chooses at random") {
    Bench game = Bench::quiet();
    game.eatEnergizer();
    game.run(359);
    game.placeGhostLeaving("BLINKY", {10, 8}, Way::Right);
    game.prime("BLINKY");
    game.halfFrame();
    CHECK(game.is("ghosts(BLINKY).decision.isRandom"));
    CHECK(game.state("BLINKY") == State::Scatter);
}

TEST_CASE("arcade rules: a dot frees a ghost in the step in which it is eaten") {
    Bench game = Bench::quiet();
    game.eatDots(29);
    game.placePacman(kEdge, Way::Left);
    game.prime("pacman");
    CHECK(game.state("INKY") == State::House);
    game.halfFrame();
    CHECK(game.state("INKY") == State::Leaving);
}

TEST_CASE("arcade rules: a ghost that the idle timer frees sets off in the same frame") {
    Bench game = Bench::quiet();
    game.run(239);
    CHECK(game.ghost("INKY").x == 95);
    game.step();
    CHECK(game.ghost("INKY").x == 96);
}

}  // namespace
}  // namespace nova::test::arcade_rules
