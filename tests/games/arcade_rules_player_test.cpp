#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

constexpr Point kCrossroads{6, 8};

Point nextPixel(Bench& game, const Input& input) {
    const Point from = game.pacman();
    game.runUntil([&] { return game.pacman() != from; }, 5, input);
    return game.pacman();
}

TEST_CASE("arcade rules: Pac-Man runs on by himself, and stops at the centre before a wall") {
    for (const auto& [way, last] : {std::pair{Way::Up, Point{6, 4}},
                                    {Way::Left, {1, 8}},
                                    {Way::Down, {6, 29}},
                                    {Way::Right, {26, 8}}}) {
        Bench game = Bench::quiet();
        game.placePacman(centreOf(kCrossroads), way);
        game.run(250);
        CHECK(game.pacman() == centreOf(last));
    }
}

TEST_CASE("arcade rules: he turns back at once, and never faces a wall or the door") {
    Bench game = Bench::quiet();
    game.placePacman({125, 116}, Way::Left);
    game.run(20, holding(Way::Down));
    CHECK(game.pacman() == Point{105, 116});
    CHECK(game.heading("pacman") == Way::Left);
    game.step(holding(Way::Right));
    CHECK(game.pacman() == Point{106, 116});
}

TEST_CASE("arcade rules: a direction released before the junction is forgotten") {
    Bench held = Bench::quiet();
    held.placePacman({110, 116}, Way::Left);
    held.run(5, holding(Way::Up));
    Bench released = held;
    held.run(10, holding(Way::Up));
    released.run(10);
    CHECK(held.heading("pacman") == Way::Up);
    CHECK(released.pacman() == Point{95, 116});
}

TEST_CASE("arcade rules: he corners diagonally from every pixel of a junction, and none outside") {
    Bench game = Bench::quiet();
    const Point centre = centreOf(kCrossroads);
    for (const Way heading : kWays) {
        const int before = heading == Way::Right || heading == Way::Up ? 3 : 4;
        const int after = 7 - before;
        for (const Way turn : kWays) {
            if (turn == heading || turn == opposite(heading)) continue;
            for (int past = -before - 1; past <= after + 1; ++past) {
                const Point start = centre + (unit(heading) * past);
                INFO("from ", start, " heading ", heading, " turning ", turn);
                game.step();  // with the pad let go
                game.placePacman(start, heading);
                if (past < -before || past > after) {
                    CHECK(nextPixel(game, holding(turn)) == start + unit(heading));
                    continue;
                }
                for (int moves = 1; moves <= 6; ++moves) {
                    const int offLane = past - std::clamp(past, -moves, moves);
                    CHECK(nextPixel(game, holding(turn)) ==
                          centre + (unit(heading) * offLane) + (unit(turn) * moves));
                }
            }
        }
    }
}

TEST_CASE("arcade rules: on entering its tile he eats a dot for 10, or an energizer for 50") {
    for (const auto& [tile, points] : {std::pair{Point{1, 5}, 10}, {{1, 6}, 50}}) {
        Bench game = Bench::quiet();
        game.placePacman({11, (tile.y * 8) - 2}, Way::Down);
        game.step();
        CHECK(game.get("score") == 0);
        game.step();
        CHECK(game.get("score") == points);
        CHECK(game.get("dotsLeft") == kDots - 1);
        game.placePacman({11, (tile.y * 8) - 2}, Way::Down);
        game.run(4);
        CHECK(game.get("score") == points);
    }
}

TEST_CASE("arcade rules: he passes through a ghost only if they swap tiles in one step") {
    const auto survives = [](bool doesGhostMoveToo) {
        Bench game = Bench::quiet();
        game.show("BLINKY");
        game.placePacman({112, 164}, Way::Left);
        game.placeGhost("BLINKY", {111, 164}, Way::Right);
        game.prime("pacman");
        if (doesGhostMoveToo) game.prime("BLINKY");
        game.run(10);
        return game.is("phase = IN_PLAY");
    };
    CHECK(survives(true));
    CHECK_FALSE(survives(false));
}

TEST_CASE("arcade rules: a hit is a shared tile, or in fright 0 to 3 pixels left and below") {
    for (const bool isFright : {false, true}) {
        // Opposite corners of the crossroads, so that a ghost close by may be in another tile.
        for (const Point pacman : {Point{48, 71}, Point{55, 64}}) {
            Bench start = Bench::quiet();
            if (isFright) start.eatEnergizer();
            start.show("BLINKY");
            start.placePacman(pacman, Way::Left);
            for (const int dx : {-4, -3, -1, 0, 1}) {
                for (const int dy : {-1, 0, 1, 3, 4}) {
                    const Point ghost = pacman + Point{dx, dy};
                    INFO("fright ", isFright, ", Pac-Man ", pacman, ", ghost ", ghost);
                    Bench game = start;
                    game.placeGhost("BLINKY", ghost, Way::Left);
                    game.halfFrame();
                    const bool sharesTile = Point{ghost.x / 8, ghost.y / 8} == kCrossroads;
                    const bool isClose = dx >= -3 && dx <= 0 && dy >= 0 && dy <= 3;
                    CHECK(game.is("phase = DYING") == (!isFright && sharesTile));
                    CHECK(game.is("IsEyes(ghosts(BLINKY))") ==
                          (isFright && (sharesTile || isClose)));
                }
            }
        }
    }
}

TEST_CASE("arcade rules: blue ghosts pay 200, 400, 800 and 1600, afresh with each energizer") {
    Bench game = Bench::quiet();
    const auto pay = [&](const std::string& who) {
        const int before = game.get("score");
        game.eatGhost(who);
        return game.get("score") - before;
    };
    game.eatEnergizer();
    CHECK(pay("BLINKY") == 200);
    CHECK(pay("PINKY") == 400);
    SUBCASE("one energizer") {
        CHECK(pay("INKY") == 800);
        CHECK(pay("CLYDE") == 1600);
    }
    SUBCASE("a second in the same fright") {
        game.eatEnergizer();
        CHECK(pay("INKY") == 200);
    }
}

TEST_CASE("arcade rules: there are three lives, and a death keeps the dots and the score") {
    Bench game = Bench::quiet();
    game.placePacman(centreOf({1, 32}), Way::Right);
    game.run(240);
    CHECK(game.get("lives") == 3);
    game.loseLife();
    game.loseLife();
    CHECK(game.get("lives") == 1);
    CHECK(game.get("dotsLeft") == kDots - 25);
    CHECK(game.is("food(2, 32) = NO_FOOD AND food(1, 31) = DOT"));
    CHECK(game.get("score") == 250);
    game.meet("BLINKY");
    game.framesUntil("phase <> DYING");
    CHECK(game.is("phase = GAME_OVER"));
}

TEST_CASE("arcade rules: 10,000 points win the only extra life") {
    Bench game = Bench::quiet();
    for (const auto& [score, lives] : {std::pair{9990, 3}, {10000, 4}, {20000, 4}, {100000, 4}}) {
        game.act("score = " + std::to_string(score - 10));
        game.eatDots(1);
        CHECK(game.get("lives") == lives);
    }
}

}  // namespace
}  // namespace nova::test::arcade_rules
