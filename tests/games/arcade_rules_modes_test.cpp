#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

using Counts = std::array<int, 4>;  // for each ghost

/// How often each ghost turns round in the maze during these frames.
Counts reversals(Bench& game, int frames) {
    const auto headings = [&] {
        std::array<std::optional<Way>, 4> ways;
        for (std::size_t i = 0; i < ways.size(); ++i) {
            if (game.state(kGhosts[i]) > State::Leaving) ways[i] = game.heading(kGhosts[i]);
        }
        return ways;
    };
    Counts counts{};
    auto before = headings();
    for (int frame = 0; frame < frames; ++frame) {
        game.step();
        const auto now = headings();
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (before[i] && now[i] == opposite(*before[i])) ++counts[i];
        }
        before = now;
    }
    return counts;
}

/// All four are in the maze, and the first scatter has at least a second and a half to run.
Bench allOut(int level) {
    Bench game = Bench::quiet(level);
    game.run(200);
    for (const char* who : kGhosts) REQUIRE(game.state(who) == State::Scatter);
    return game;
}

int framesOfWave(Bench& game) {
    return game.framesUntil(game.is("IsChaseWave") ? "NOT IsChaseWave" : "IsChaseWave");
}

std::string coatOf(Bench& game, const std::string& who) {
    const int coat = (game.sprite("BodySprite(" + who + ")").shape - game.get("BODY_SHAPE")) / 2;
    if (coat == game.get("BLUE_COAT")) return "blue";
    return coat == game.get("WHITE_COAT") ? "white" : "";
}

TEST_CASE("arcade rules: scatter and chase follow the level's schedule to the frame") {
    using Schedule = std::array<int, 7>;
    constexpr Schedule kFirst{420, 1200, 420, 1200, 300, 1200, 300};
    constexpr Schedule kEarly{420, 1200, 420, 1200, 300, 65534 - 3540, 1};
    constexpr Schedule kLate{300, 1200, 300, 1200, 300, 65534 - 3300, 1};
    for (const auto& [level, schedule] :
         {std::pair{1, kFirst}, {2, kEarly}, {4, kEarly}, {5, kLate}, {256, kLate}}) {
        const std::string where = "level " + std::to_string(level);
        INFO(where);
        Bench game = Bench::quiet(level);
        CHECK(game.state("BLINKY") == State::Scatter);
        for (const int frames : schedule) {
            const int skipped =
                frames > 1200 ? frames - 100 : 0;  // 17 minutes are too long to wait
            game.act("waveFrames = waveFrames + " + std::to_string(skipped));
            CHECK(skipped + framesOfWave(game) == frames);
        }
        game.act("waveFrames = 1000000");
        game.run(100);
        CHECK(game.state("BLINKY") == State::Chase);
    }
}

TEST_CASE("arcade rules: the schedule starts again with each life and level") {
    Bench game = Bench::quiet();
    game.run(500);
    SUBCASE("life") {
        game.loseLife();
    }
    SUBCASE("level") {
        game.clearLevel();
    }
    CHECK(game.state("BLINKY") == State::Scatter);
    CHECK(framesOfWave(game) == 420);
}

TEST_CASE("arcade rules: the schedule stands still during fright") {
    for (const auto& [level, frames] : {std::pair{1, 420 + 360}, {9, 300 + 60}, {19, 300}}) {
        Bench game = Bench::quiet(level);
        game.run(99);
        game.eatEnergizer();
        CHECK(100 + framesOfWave(game) == frames);
    }
}

TEST_CASE("arcade rules: every level's fright has its length, and flashes in its last 128 frames") {
    for (const int level : kLevels) {
        CAPTURE(level);
        const int frames = 60 * rowAt(level).frightSeconds;
        std::string expected = frames > 128 ? ", blue " + std::to_string(frames - 128) : "";
        int flashes = 0;
        bool isWhite = true;
        for (int left = std::min(frames, 128); left > 0; left -= 14, isWhite = !isWhite) {
            expected += (isWhite ? ", white " : ", blue ") + std::to_string(std::min(left, 14));
            if (isWhite) ++flashes;
        }
        REQUIRE(flashes == rowAt(level).flashes);

        Bench game = Bench::quiet(level);
        game.show("CLYDE");
        game.eatEnergizer();
        CHECK(game.film([&] { return coatOf(game, "CLYDE"); }) == expected.erase(0, 2));
    }
}

TEST_CASE(
    "arcade rules: fright reaches into the house but spares eyes, and an energizer renews it") {
    Bench game = Bench::quiet();
    game.show("CLYDE");
    game.eatEnergizer();
    CHECK(game.state("BLINKY") == State::Frightened);
    CHECK(game.state("CLYDE") == State::House);
    CHECK(coatOf(game, "CLYDE") == "blue");

    game.run(100);
    game.eatGhost("BLINKY");
    game.eatEnergizer();
    CHECK(game.state("BLINKY") == State::Eaten);
    const int framesHome = game.framesUntil("NOT IsEyes(ghosts(BLINKY))");
    CHECK_FALSE(game.is("ghosts(BLINKY).isBlue"));
    CHECK(framesHome + game.framesUntil("NOT ghosts(CLYDE).isBlue") == 360);
}

TEST_CASE("arcade rules: fright ends early when the last of all four has revived") {
    Bench game = Bench::quiet();
    game.eatEnergizer();
    for (const char* who : {"BLINKY", "PINKY", "INKY"}) game.eatGhost(who);
    SUBCASE("three are not enough") {
        // Each pause has ended in the middle of a frame, and left one step of play.
        CHECK(game.framesUntil("frightSteps = 0") == 358);
    }
    SUBCASE("four") {
        game.eatGhost("CLYDE");
        Bench reviving = game;
        const int frames = game.framesUntil("frightSteps = 0");
        CHECK(frames < 300);
        CHECK(frames == reviving.framesUntil("NOT IsEyes(ghosts(CLYDE))"));
    }
}

TEST_CASE("arcade rules: each switch of scatter and chase turns all four round, and nothing else") {
    Bench game = allOut(3);
    CHECK(reversals(game, 220) == Counts{0, 0, 0, 0});
    CHECK(reversals(game, 20) == Counts{1, 1, 1, 1});
    CHECK(reversals(game, 1180) == Counts{0, 0, 0, 0});
    game.act("dotsLeft = 10");  // Cruise Elroy reverses too
    CHECK(reversals(game, 20) == Counts{1, 1, 1, 1});
}

TEST_CASE("arcade rules: an energizer turns all four round even with no fright; its end does not") {
    for (const int level : {9, 19}) {
        Bench game = allOut(level);
        game.eatEnergizer();
        CHECK(reversals(game, 20) == Counts{1, 1, 1, 1});
        CHECK(reversals(game, 70) == Counts{0, 0, 0, 0});
    }
}

TEST_CASE("arcade rules: under Notes rules it is the end of fright that turns them round") {
    Bench game = allOut(9);
    game.act("options(NOTES_RULES).isOn = TRUE");
    game.eatEnergizer();
    CHECK(reversals(game, 59) == Counts{0, 0, 0, 0});
    CHECK(reversals(game, 20) == Counts{1, 1, 1, 1});
}

TEST_CASE("arcade rules: a ghost reverses at its next centre, and once for two signals") {
    Bench game = Bench::quiet(19);
    game.placeGhost("BLINKY", centreOf({13, 32}) + Point{1, 0}, Way::Right);
    game.eatEnergizer();
    game.eatEnergizer();
    for (int steps = 0; steps < 20 && game.heading("BLINKY") == Way::Right; ++steps) {
        game.halfFrame();
    }
    CHECK(game.ghost("BLINKY") == centreOf({14, 32}) + unit(Way::Left));
    CHECK(game.heading("BLINKY") == Way::Left);
    CHECK(reversals(game, 30)[0] == 0);
}

TEST_CASE("arcade rules: a reversal sends a ghost up from a no-up tile") {
    Bench game = Bench::quiet(19);
    game.placeGhostLeaving("BLINKY", {12, 25}, Way::Down);
    game.framesUntil("ghosts(BLINKY).tile.y = 26");
    game.eatEnergizer();
    game.run(10);
    CHECK(game.point("ghosts(BLINKY).tile") == Point{12, 25});
    CHECK(game.heading("BLINKY") == Way::Up);
}

}  // namespace
}  // namespace nova::test::arcade_rules
