#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

// The corners of the machine's behaviour that a recording reaches seldom or never.

Point inkysPartner(Bench& game) {
    game.act("wave = 1");
    game.act("Aim ghosts(INKY)");
    return game.point("ghosts(INKY).partner");
}

/// A blue Inky who is about to rise onto the doorstep.
Bench withInkyInDoorway(int y) {
    Bench game = Bench::quiet(3);
    game.eatEnergizer();
    game.framesUntil("ghosts(INKY).at.y = " + std::to_string(y));
    game.show("INKY");
    return game;
}

TEST_CASE("arcade oddities: the pause for an eaten ghost ends on the free clock's tenth tick") {
    // Level 1 ticks in frames 1, 7, 13... and level 2 in frames 6, 12, 18...
    for (const auto& [level, eatenIn, endsIn] :
         {std::tuple{1, 6, 61}, {1, 7, 67}, {1, 12, 67}, {2, 5, 60}, {2, 6, 66}, {2, 11, 66}}) {
        Bench game = Bench::quiet(level);
        game.eatEnergizer();
        game.run(eatenIn - 2);
        game.meet("BLINKY");
        CHECK(eatenIn + game.framesUntil("eatenPauseFrames = 0") == endsIn);
    }
}

TEST_CASE("arcade oddities: Inky aims from beyond the tunnel until Blinky has gone round") {
    for (const auto& [column, way, beyond, next] :
         {std::tuple{-2, Way::Left, -3, 28}, {29, Way::Right, 30, -1}}) {
        Bench game = Bench::quiet();
        game.placeGhostLeaving("BLINKY", {column, kTunnelRow}, way);
        game.run(2);
        CHECK(inkysPartner(game) == Point{beyond, kTunnelRow});
        game.run(9);
        CHECK(inkysPartner(game) == Point{next, kTunnelRow});
    }
}

TEST_CASE("arcade oddities: Inky aims from a revived Blinky's seat until he is out") {
    Bench game = Bench::quiet();
    game.eatEnergizer();
    game.eatGhost("BLINKY");
    game.framesUntil("ghosts(BLINKY).place = LEAVING");
    game.framesUntil("ghosts(BLINKY).at.y = 117");
    CHECK(inkysPartner(game) == Point{13, 17});
    game.framesUntil("ghosts(BLINKY).place = ROAMING");
    CHECK(inkysPartner(game) == Point{13, 14});
}

TEST_CASE("arcade oddities: a ghost shares no tile with Pac-Man until its first move outside") {
    Bench game = Bench::quiet();
    game.show("PINKY");
    game.act("rules.pacmanSpeed = 0");
    game.placePacman({108, 116}, Way::Left);
    game.runUntilPhase("dying");
    CHECK(game.ghost("PINKY") == kDoorstep + unit(Way::Left));
}

TEST_CASE("arcade oddities: eyes eaten in the doorway rise before they drop, and revive") {
    Bench game = withInkyInDoorway(119);
    game.placePacman(kDoorstep, Way::Left);
    game.step();
    REQUIRE(game.state("INKY") == State::Eaten);
    game.framesUntil("ghosts(INKY).at.y < 119", 70);
    game.framesUntil("NOT IsEyes(ghosts(INKY))", 200);
    CHECK(game.ghost("INKY").y > 140);
    game.framesUntil("ghosts(INKY).place = ROAMING", 200);
    CHECK(game.ghost("INKY") == kDoorstep);
}

TEST_CASE("arcade oddities: in fright the reach by pixels goes across the tunnel's join") {
    Bench game = Bench::quiet();
    game.eatEnergizer();
    game.show("BLINKY");
    game.placePacman({-16, 140}, Way::Right);
    game.placeGhost("BLINKY", {238, 140}, Way::Left);
    game.halfFrame();
    CHECK(game.state("BLINKY") == State::Eaten);
}

TEST_CASE("arcade oddities: a shared tile counts before the reach by pixels") {
    Bench game = Bench::quiet();
    game.eatEnergizer();
    game.placePacman({48, 68}, Way::Right);
    for (const auto& [who, x] : {std::pair{"BLINKY", 54}, {"CLYDE", 46}}) {
        game.placeGhost(who, {x, 68}, Way::Left);
        game.show(who);
    }
    game.step();
    CHECK(game.state("BLINKY") == State::Eaten);
    CHECK(game.state("CLYDE") == State::Frightened);
}

TEST_CASE("arcade oddities: a blue ghost draws nothing from the screen's edge outward") {
    for (const auto& [column, draws] : {std::pair{1, 1}, {0, 0}, {-2, 0}, {27, 0}, {26, 1}}) {
        Bench game = Bench::quiet();
        game.eatEnergizer();
        game.placeGhostLeaving("BLINKY", {column, kTunnelRow}, Way::Left);
        game.prime("BLINKY");
        game.halfFrame();
        CHECK(game.is("ghosts(BLINKY).decision.isRandom"));
        CHECK(game.get("drawsMade") == draws);
    }
}

TEST_CASE("arcade oddities: a fright of no seconds lasts one step, and can make a choice blue") {
    Bench game = Bench::quiet(19);
    game.act("food(9, 32) = ENERGIZER");
    game.placePacman({80, 260}, Way::Left);
    game.prime("pacman");
    game.placeGhostLeaving("BLINKY", {10, 8}, Way::Right);
    game.prime("BLINKY");
    game.halfFrame();
    CHECK(game.is("ghosts(BLINKY).decision.isRandom"));
    CHECK(game.state("BLINKY") == State::Scatter);
}

TEST_CASE("arcade oddities: with Inky out, a dot goes to Clyde even while Pinky waits") {
    Bench game = Bench::quiet();
    CHECK(game.is("CountingGhost = PINKY"));
    game.act("Release INKY");
    CHECK(game.is("CountingGhost = CLYDE"));
}

TEST_CASE("arcade oddities: after a death the idle timer waits for Pac-Man's first move") {
    Bench game = Bench::quiet();
    game.eatDots(1);
    game.meet("BLINKY");
    game.runUntilPhase("ready");
    game.runUntilPhase("play");
    game.step();
    CHECK(game.get("idleFrames") == 0);
    game.step();
    CHECK(game.get("idleFrames") == 1);
}

TEST_CASE("arcade oddities: a catch in the frame of the last dot costs no life") {
    for (const int dotsLeft : {1, 2}) {
        Bench game = Bench::quiet();
        game.act("dotsLeft = " + std::to_string(dotsLeft));
        game.placePacman({80, 260}, Way::Left);
        game.prime("pacman");
        game.placeGhost("BLINKY", {76, 260}, Way::Right);
        game.show("BLINKY");
        game.step();
        CHECK(game.phase() == (dotsLeft == 1 ? "cleared" : "dying"));
    }
}

}  // namespace
}  // namespace nova::test::arcade_rules
