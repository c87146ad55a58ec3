#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

/// Frames after a dot in which Pac-Man makes no move, and so the idle timer stays at 0.
constexpr int kSwallow = 1;

bool isWaiting(Bench& game, const std::string& who) {
    return game.state(who) == State::House;
}

/// How many more dots it takes to free a ghost. They come too fast for the idle timer.
int dotsToFree(Bench& game, const std::string& who) {
    int dots = 0;
    for (; dots < 100 && isWaiting(game, who); ++dots) {
        game.eatDots(1);
        game.step();
    }
    return dots;
}

int framesToFree(Bench& game, const std::string& who) {
    return game.runUntil([&] { return !isWaiting(game, who); }, 1000);
}

/// Has a ghost eaten and revived, at the cost of one dot and less than the idle timer's time.
void sendHome(Bench& game, const std::string& who) {
    game.eatEnergizer();
    game.eatGhost(who);
    game.runUntil([&] { return game.state(who) != State::Eaten; }, 170);
}

/// The pixels at which a ghost turns, and last the one at which its state changes.
std::vector<Point> route(Bench& game, const std::string& who) {
    std::vector<Point> corners;
    const State state = game.state(who);
    for (int frames = 0; frames < 300 && game.state(who) == state; ++frames) {
        const Point from = game.ghost(who);
        const Way heading = game.heading(who);
        game.step();
        if (game.heading(who) != heading && game.state(who) == state) corners.push_back(from);
    }
    corners.push_back(game.ghost(who));
    return corners;
}

TEST_CASE("arcade rules: a waiting ghost bobs between y 136 and 144") {
    Bench game = Bench::quiet();
    const std::vector<Point> corners = route(game, "CLYDE");
    REQUIRE(corners.size() > 10);
    for (std::size_t i = 0; i < 10; ++i) CHECK(corners[i] == Point{127, i % 2 == 0 ? 136 : 144});
}

TEST_CASE("arcade rules: a freed ghost goes sideways to x 111, rises, and heads left") {
    for (const char* who : {"INKY", "CLYDE"}) {
        Bench game = Bench::quiet(3);
        game.run(2);
        CHECK(route(game, who) == std::vector{Point{111, 140}, kDoorstep});
        game.run(12);
        CHECK(game.ghost(who).x < 103);
    }
}

TEST_CASE("arcade rules: a reversal signalled while a ghost is inside sends it out to the right") {
    Bench game = Bench::quiet();
    SUBCASE("by an energizer") {
        game.eatEnergizer();
    }
    SUBCASE("by the end of scatter") {
        game.run(420);
    }
    game.framesUntil("ghosts(CLYDE).place = ROAMING");
    CHECK(game.heading("CLYDE") == Way::Left);
    game.framesUntil("ghosts(CLYDE).heading <> LEFT");
    CHECK(game.ghost("CLYDE") == centreOf({13, 14}) + unit(Way::Right));
    CHECK(game.heading("CLYDE") == Way::Right);
}

TEST_CASE("arcade rules: eyes drop from the doorstep to y 144, and revive at their own x") {
    for (const auto& [who, x] :
         {std::pair{"BLINKY", 111}, {"PINKY", 111}, {"INKY", 95}, {"CLYDE", 127}}) {
        Bench game = Bench::quiet();
        game.eatEnergizer();
        game.eatGhost(who);
        Point at;
        for (int steps = 0; steps < 500 && game.state(who) == State::Eaten; ++steps) {
            game.halfFrame();
            at = game.ghost(who);
            const bool isInside = at.y > kDoorstep.y && at.x > 80;
            if (isInside && at.y < 144) CHECK(at.x == 111);
        }
        CHECK(at == Point{x, 144});
        // Blinky never waits, and Pinky's limit is 0.
        CHECK(game.state(who) == (x == 111 ? State::Leaving : State::House));
    }
}

TEST_CASE("arcade rules: personal counters free Pinky, Inky and Clyde in turn, to the dot") {
    for (const auto& [level, inky, clyde] :
         {std::tuple{1, 30, 60}, {2, 0, 50}, {3, 0, 0}, {21, 0, 0}}) {
        Bench game = Bench::quiet(level);
        game.step();
        CHECK(dotsToFree(game, "PINKY") == 0);
        CHECK(dotsToFree(game, "INKY") == inky);
        CHECK(dotsToFree(game, "CLYDE") == clyde);
    }
}

TEST_CASE("arcade rules: a count survives leaving and being eaten, but not the level") {
    Bench game = Bench::quiet();
    game.eatDots(90);
    sendHome(game, "CLYDE");
    CHECK(game.state("CLYDE") == State::Leaving);
    game.clearLevel();
    game.step();
    CHECK(dotsToFree(game, "CLYDE") == 50);
}

TEST_CASE("arcade rules: an Inky forced out early and eaten counts on only while Clyde waits") {
    Bench game = Bench::quiet();
    game.eatDots(10);
    framesToFree(game, "INKY");
    SUBCASE("Clyde waits") {
        sendHome(game, "INKY");
        CHECK(dotsToFree(game, "INKY") == 20);
    }
    SUBCASE("Clyde is out") {
        framesToFree(game, "CLYDE");
        sendHome(game, "INKY");
        game.eatDots(40);
        CHECK(isWaiting(game, "INKY"));
    }
}

TEST_CASE(
    "arcade rules: after a death, dots 7 and 17 free two, and at 32 Clyde's own count resumes") {
    for (const auto& [level, eatenBefore, clydeLacks] :
         {std::tuple{1, 0, 60}, {1, 30 + 45, 15}, {3, 0, 0}}) {
        Bench game = Bench::quiet(level);
        game.eatDots(eatenBefore);
        game.loseLife();
        game.step();
        CHECK(dotsToFree(game, "PINKY") == 7);
        CHECK(dotsToFree(game, "INKY") == 17 - 7);
        CHECK(dotsToFree(game, "CLYDE") == 32 - 17 + clydeLacks);
    }
}

TEST_CASE("arcade rules: each death starts the global counter at 0, and a new level ends it") {
    Bench game = Bench::quiet();
    game.loseLife();
    game.eatDots(5);
    game.loseLife();
    CHECK(dotsToFree(game, "PINKY") == 7);
    game.clearLevel();
    game.step();
    CHECK(dotsToFree(game, "PINKY") == 0);
}

TEST_CASE("arcade rules: the global counter frees Pinky only while it equals 7") {
    for (const int count : {7, 8}) {
        Bench game = Bench::quiet(3);
        game.loseLife();
        game.eatDots(count - 1);
        sendHome(game, "PINKY");
        CHECK(isWaiting(game, "PINKY") == (count != 7));
    }
}

TEST_CASE("arcade rules: if Clyde is out at 32, only the idle timer frees an eaten ghost") {
    for (const bool isClydeOut : {false, true}) {
        for (const char* who : {"PINKY", "INKY", "CLYDE"}) {
            Bench game = Bench::quiet(3);
            game.loseLife();
            if (isClydeOut) framesToFree(game, "CLYDE");
            game.eatDots(32);
            sendHome(game, who);
            game.eatDots(60);
            CHECK(isWaiting(game, who) == isClydeOut);
            CHECK(framesToFree(game, who) == (isClydeOut ? kSwallow + 240 : 0));
        }
    }
}

TEST_CASE("arcade rules: the idle timer frees one ghost every 240 frames, or 180 from level 5") {
    for (const auto& [level, frames] : {std::pair{1, 240}, {4, 240}, {5, 180}, {21, 180}}) {
        Bench game = Bench::quiet(level);
        game.run(50);
        game.loseLife();  // so that all three wait
        CHECK(framesToFree(game, "PINKY") == frames);
        CHECK(framesToFree(game, "INKY") == frames);
        game.run(frames - 1);
        game.eatDots(1);  // just in time
        CHECK(framesToFree(game, "CLYDE") == kSwallow + frames);
    }
}

}  // namespace
}  // namespace nova::test::arcade_rules
