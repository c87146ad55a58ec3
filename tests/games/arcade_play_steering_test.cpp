#include "games/support/cabinet.h"

namespace nova::test {
namespace {

using namespace button;

/// Pac-Man heads left along the bottom row, cleared of dots, at a pixel a frame. The move that
/// starts this many frames from now is his first in tile 15, where he can turn up.
Cabinet nearingJunction(int frames, const StoredNumbers& stored = {}) {
    Cabinet game = Cabinet::inPlay(stored);
    for (int column = 12; column < 27; ++column) {
        game.act("food(" + std::to_string(column) + ", 32) = NO_FOOD");
    }
    game.step();  // in which he does not yet move
    game.act("PlacePacman " + std::to_string(127 + frames) + ", 260, LEFT");
    return game;
}

bool turnsUp(Cabinet game, int framesEarly, const Input& press) {
    game.step(press);
    game.run(framesEarly + 10);
    return game.seePlayer().way == Way::Up;
}

TEST_CASE("arcade: a turn tapped up to a quarter of a second early is remembered") {
    CHECK(turnsUp(nearingJunction(15), 15, holding(kUp)));
    CHECK_FALSE(turnsUp(nearingJunction(16), 16, holding(kUp)));
}

TEST_CASE("arcade: with early turns off, a released direction is forgotten") {
    const StoredNumbers stored{{"earlyTurns", -1}};
    CHECK(turnsUp(nearingJunction(0, stored), 0, holding(kUp)));
    CHECK_FALSE(turnsUp(nearingJunction(1, stored), 1, holding(kUp)));
}

TEST_CASE("arcade: a tap is not lost while Pac-Man swallows, even with early turns off") {
    Cabinet game = nearingJunction(40, {{"earlyTurns", -1}});
    game.act("pacman.stall = ENERGIZER_STALL");
    game.tap(kRight);
    CHECK(game.seePlayer().way == Way::Left);
    game.run(3);
    CHECK(game.seePlayer().way == Way::Right);
}

TEST_CASE("arcade: a tap during the ready sign is the first move") {
    Cabinet game;
    game.tap(kStart);
    game.tap(kRight);
    game.runUntilPhase("play");
    game.run(2);
    CHECK(game.seePlayer().way == Way::Right);
}

TEST_CASE("arcade: the latest of two held keys wins, and the other takes over on its release") {
    Cabinet game = nearingJunction(40);
    game.run(5, holding(kLeft));
    game.step(holding(kLeft | kRight));
    CHECK(game.seePlayer().way == Way::Right);
    game.run(12, holding(kLeft | kRight));
    CHECK(game.seePlayer().way == Way::Right);
    game.step(holding(kLeft));
    CHECK(game.seePlayer().way == Way::Left);
}

TEST_CASE("arcade: a turn tapped while another key is held is made, and not undone") {
    Cabinet game = nearingJunction(15);
    game.step(holding(kLeft));
    game.step(holding(kLeft | kUp));
    game.run(25, holding(kLeft));
    CHECK(game.seePlayer().way == Way::Up);
}

TEST_CASE("arcade: a diagonal means its turn") {
    Cabinet game = nearingJunction(10);
    game.run(15, holding(kLeft | kUp));
    CHECK(game.seePlayer().way == Way::Up);
}

TEST_CASE("arcade: a swipe holds its direction, unless that option is off") {
    CHECK(turnsUp(nearingJunction(60), 60, swiping(kUp)));
    CHECK_FALSE(turnsUp(nearingJunction(60, {{"swipeHolds", -1}}), 60, swiping(kUp)));
    CHECK(turnsUp(nearingJunction(10, {{"swipeHolds", -1}}), 10, swiping(kUp)));
}

TEST_CASE("arcade: the next swipe or key ends a swipe's hold") {
    Cabinet game = nearingJunction(60);
    game.step(swiping(kUp));
    CHECK_FALSE(turnsUp(game, 60, swiping(kLeft)));
    CHECK_FALSE(turnsUp(game, 60, holding(kLeft)));
}

}  // namespace
}  // namespace nova::test
