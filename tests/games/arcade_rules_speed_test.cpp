#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

constexpr Point kBottomLeft{1, 32};  // the start of a straight 200 pixels
constexpr Point kBottomMiddle{13, 32};

/// The speed in percent, from the pixels gone. In any multiple of 16 frames it is exact.
double measure(Bench& game, const std::string& who, int frames) {
    const std::string at = Bench::record(who) + ".at";
    int pixels = 0;
    for (int i = 0; i < frames; ++i) {
        const Point from = game.point(at);
        game.step();
        const Point gone = game.point(at) - from;
        pixels += std::min(std::abs(gone.x), 256 - std::abs(gone.x)) + std::abs(gone.y);
    }
    return 100 * pixels / (1.25 * frames);
}

double ghostSpeed(Bench& game, const std::string& who, int frames = 144) {
    game.placeGhostLeaving(who, kBottomMiddle, Way::Left);
    return measure(game, who, frames);
}

/// Over the five slow tiles at the left.
double tunnelSpeed(Bench& game, const std::string& who) {
    game.placeGhostLeaving(who, {4, kTunnelRow}, Way::Left);
    return measure(game, who, 48);
}

void eatDownTo(Bench& game, int dotsLeft) {
    game.act("dotsLeft = " + std::to_string(dotsLeft + 1));
    game.eatDots(1);
}

int runBottomRow(Bench& game) {
    game.placePacman(centreOf(kBottomLeft), Way::Right);
    return game.framesUntil("pacman.at.x = 211");
}

TEST_CASE("arcade rules: Pac-Man's speed at every level, in fright and in the tunnel") {
    for (const int level : kLevels) {
        CAPTURE(level);
        Bench game = Bench::quiet(level);
        runBottomRow(game);  // so that no dot is left there
        game.placePacman(centreOf(kBottomLeft), Way::Right);
        CHECK(measure(game, "pacman", 144) == speedsAt(level).pacman);
        game.placePacman(centreOf({5, kTunnelRow}), Way::Left);
        CHECK(measure(game, "pacman", 96) == speedsAt(level).pacman);

        game.eatEnergizer();
        game.placePacman(centreOf(kBottomLeft), Way::Right);
        const bool hasFright = rowAt(level).frightSeconds > 0;
        CHECK(measure(game, "pacman", 48) ==
              (hasFright ? speedsAt(level).pacmanInFright : speedsAt(level).pacman));
    }
}

TEST_CASE("arcade rules: a ghost's speed at every level, in the open, the tunnel and fright") {
    for (const int level : kLevels) {
        CAPTURE(level);
        const Speeds speeds = speedsAt(level);
        const char* who = kGhosts.at(level % 4);
        Bench game = Bench::quiet(level);
        CHECK(ghostSpeed(game, who) == speeds.ghost);
        CHECK(tunnelSpeed(game, who) == speeds.tunnel);

        game.eatEnergizer();
        const bool hasFright = rowAt(level).frightSeconds > 0;
        CHECK(ghostSpeed(game, who, 48) == (hasFright ? speeds.frightened : speeds.ghost));
        game.eatEnergizer();
        CHECK(tunnelSpeed(game, who) == speeds.tunnel);
    }
}

TEST_CASE("arcade rules: the tunnel slows a ghost in its ten tiles on the screen, and no others") {
    Bench game = Bench::quiet();
    const auto speedAt = [&](int x) {
        game.placeGhost("BLINKY", {x, 140}, Way::Left);
        return game.get("GhostSpeed(ghosts(BLINKY))");
    };
    CHECK(speedAt(40) == 75);
    CHECK(speedAt(39) == 40);
    CHECK(speedAt(184) == 40);
    CHECK(speedAt(183) == 75);
    CHECK(speedAt(0) == 40);
    CHECK(speedAt(-1) == 75);
    CHECK(speedAt(224) == 75);
    CHECK(speedAt(223) == 40);
    speedAt(39);
    CHECK(game.framesUntil("ghosts(BLINKY).at.x = 183") == 194);  // 80 pixels at 40%, and 32 at 75%
}

TEST_CASE("arcade rules: eyes go at 160% even in the tunnel, and the house at 40% even in fright") {
    for (const int level : {1, 2, 5, 18}) {
        CAPTURE(level);
        Bench game = Bench::quiet(level);
        CHECK(measure(game, "CLYDE", 32) == 40);
        game.eatEnergizer();
        CHECK(measure(game, "CLYDE", 32) == 40);

        game.eatGhost("BLINKY");
        CHECK(measure(game, "BLINKY", 64) == 160);
        game.placeGhostLeaving("BLINKY", {4, kTunnelRow}, Way::Left);
        game.act("ghosts(BLINKY).place = RETURNING");
        CHECK(measure(game, "BLINKY", 64) == 160);
    }
}

TEST_CASE("arcade rules: Cruise Elroy's two speeds begin on the very dot, at every level") {
    for (const int level : kLevels) {
        CAPTURE(level);
        const Speeds speeds = speedsAt(level);
        const LevelRow row = rowAt(level);
        Bench game = Bench::quiet(level);
        game.act("Release CLYDE");
        eatDownTo(game, row.elroy1Dots + 1);
        CHECK(ghostSpeed(game, "BLINKY", 48) == speeds.ghost);
        game.eatDots(1);
        CHECK(ghostSpeed(game, "BLINKY", 48) == speeds.elroy1);
        eatDownTo(game, row.elroy2Dots + 1);
        CHECK(ghostSpeed(game, "BLINKY", 48) == speeds.elroy1);
        game.eatDots(1);
        CHECK(ghostSpeed(game, "BLINKY") == speeds.elroy2);
    }
}

TEST_CASE("arcade rules: Elroy is Blinky alone, and the tunnel and fright still slow him") {
    Bench game = Bench::quiet(3);
    eatDownTo(game, 10);
    CHECK(ghostSpeed(game, "BLINKY") == 95);
    CHECK(ghostSpeed(game, "PINKY") == 85);
    CHECK(tunnelSpeed(game, "BLINKY") == 45);
    game.eatEnergizer();
    CHECK(ghostSpeed(game, "BLINKY") == 55);
}

TEST_CASE("arcade rules: a death switches Elroy off until Clyde has left the house") {
    Bench game = Bench::quiet();
    game.act("Release CLYDE");
    eatDownTo(game, 5);
    CHECK(ghostSpeed(game, "BLINKY") == 85);
    game.loseLife();
    game.run(3 * 240 - 49);  // the idle timer's third turn is Clyde's
    CHECK(ghostSpeed(game, "BLINKY", 48) == 75);
    CHECK(game.state("CLYDE") == State::House);
    game.run(2);
    CHECK(ghostSpeed(game, "BLINKY", 48) == 85);
}

TEST_CASE("arcade rules: a speed that the machine has no wheel for is kept as well") {
    for (const int speed : {0, 33, 70, 160}) {
        Bench game = Bench::quiet();
        game.act("rules.ghostSpeed = " + std::to_string(speed));
        CHECK(ghostSpeed(game, "BLINKY", 80) == speed);
    }
}

TEST_CASE("arcade rules: a dot stalls Pac-Man for 2 steps, and an energizer for 7") {
    const auto stepsAfterEating = [](const std::string& food) {
        Bench game = Bench::quiet();
        game.act("food(2, 32) = " + food);
        game.placePacman({15, 260}, Way::Right);
        game.step();
        REQUIRE(game.pacman().x == 16);
        int steps = 0;
        for (; steps < 20 && game.pacman().x == 16; ++steps) game.halfFrame();
        return steps;
    };
    CHECK(stepsAfterEating("NO_FOOD") == 2);
    CHECK(stepsAfterEating("DOT") == 2 + 2);
    CHECK(stepsAfterEating("ENERGIZER") == 2 + 7);
}

TEST_CASE("arcade rules: the wheel waits in a stall, so 25 dots cost exactly 25 frames") {
    for (const auto& [level, frames] : {std::pair{1, 200}, {2, 178}, {5, 160}}) {
        Bench game = Bench::quiet(level);
        CHECK(runBottomRow(game) == frames + 25);
        CHECK(runBottomRow(game) == frames);
    }
}

}  // namespace
}  // namespace nova::test::arcade_rules
