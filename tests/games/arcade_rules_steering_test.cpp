#include <sstream>

#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

Way wayOf(char letter) {
    return kWays.at(std::string_view("ULDR").find(letter));
}

/// Moves a ghost on to the centre of the tile before this one, where it chooses its exit from it.
Way decide(Bench& game, const std::string& who, Point tile, Way heading, bool isEyes = false) {
    game.placeGhostLeaving(who, tile - unit(heading), heading);
    if (isEyes) game.act(Bench::record(who) + ".place = RETURNING");
    game.act("MoveGhost " + Bench::record(who));
    game.act("MakeChoices");
    return static_cast<Way>(game.get(Bench::record(who) + ".nextHeading"));
}

std::vector<Way> draws(Bench& game, Point tile, Way heading, int count) {
    game.eatEnergizer();
    std::vector<Way> ways(count);
    for (Way& way : ways) way = decide(game, "BLINKY", tile, heading);
    return ways;
}

TEST_CASE("arcade rules: the game's routines make every decision in the table") {
    std::istringstream table(readProjectFile("tests/games/arcade_rules_decisions.tsv"));
    int rows = 0;
    for (std::string line; std::getline(table, line);) {
        if (line.starts_with('#') || line.starts_with("id\t")) continue;
        INFO(line);
        std::string id;
        std::string who;  // BASIC takes names in any case
        std::string mode;
        Point tile;
        Point pacman;
        Point blinky;
        Point target;
        char heading = 0;
        char facing = 0;
        char exit = 0;
        std::istringstream fields(line);
        fields >> id >> who >> mode >> tile.x >> tile.y >> heading >> pacman.x >> pacman.y >>
            facing >> blinky.x >> blinky.y >> target.x >> target.y >> exit;
        REQUIRE_FALSE(fields.fail());

        Bench game = Bench::quiet();
        if (mode == "chase") game.act("wave = 1");
        if (mode == "elroy") game.act("elroy = 1");
        game.placePacman(centreOf(pacman), wayOf(facing));
        game.placeGhostLeaving("BLINKY", blinky, Way::Left);
        CHECK(decide(game, who, tile, wayOf(heading), mode == "eyes") == wayOf(exit));
        CHECK(game.point(Bench::record(who) + ".decision.target") == target);
        ++rows;
    }
    CHECK(rows == 41);
}

TEST_CASE("arcade rules: a ghost chooses a tile early, and keeps to its choice") {
    Bench game = Bench::quiet();
    game.act("wave = 1");
    game.placeGhostLeaving("BLINKY", {5, 8}, Way::Right);
    game.run(2);  // past the centre, with Pac-Man above
    game.placePacman(centreOf({6, 29}), Way::Down);
    game.framesUntil("ghosts(BLINKY).heading <> RIGHT");
    CHECK(game.ghost("BLINKY") == centreOf({6, 8}) + unit(Way::Up));
    CHECK(game.heading("BLINKY") == Way::Up);
}

TEST_CASE("arcade rules: a blue ghost draws unevenly, then tries clockwise, even up a no-up tile") {
    struct Junction {
        Point tile;
        Way heading;
        std::array<int, 4> counts;  // up, left, down, right
    };
    // The machine's 512 draws. A barred way's share goes clockwise.
    constexpr int kUp = 86;
    constexpr int kLeft = 153;
    constexpr int kDown = 158;
    constexpr int kRight = 115;
    for (const Junction junction : {Junction{{6, 8}, Way::Up, {kUp, kLeft + kDown, 0, kRight}},
                                    {{6, 8}, Way::Left, {kUp, kLeft, kDown + kRight, 0}},
                                    {{6, 8}, Way::Down, {0, kLeft, kDown, kRight + kUp}},
                                    {{6, 8}, Way::Right, {kUp + kLeft, 0, kDown, kRight}},
                                    {{12, 26}, Way::Right, {kUp + kLeft + kDown, 0, 0, kRight}}}) {
        Bench game = Bench::quiet();
        const std::vector<Way> ways = draws(game, junction.tile, junction.heading, 2 * 512);
        for (const Way way : kWays) {
            INFO(junction.tile, " heading ", junction.heading, " exit ", way);
            CHECK(std::ranges::count(ways, way) == 2 * junction.counts.at(static_cast<int>(way)));
        }
    }
}

TEST_CASE("arcade rules: the draws start again with each life and level, not each energizer") {
    Bench game = Bench::quiet();
    const auto someDraws = [&] { return draws(game, {6, 8}, Way::Right, 40); };
    const std::vector<Way> first = someDraws();
    CHECK(someDraws() != first);
    game.loseLife();
    CHECK(someDraws() == first);
    game.clearLevel();
    CHECK(someDraws() == first);
}

TEST_CASE("arcade rules: eyes get home from every tile, whichever way they set out") {
    std::vector<std::pair<Point, Way>> starts;
    for (const Point tile : openTiles()) {
        for (const Way way : kWays) {
            if (isOpen(nextTile(tile, way))) starts.emplace_back(tile, way);
        }
    }
    REQUIRE(starts.size() > 2 * 300);

    Bench fresh = Bench::quiet();
    fresh.act("wave = LAST_WAVE");
    while (!starts.empty()) {
        Bench game = fresh;
        INFO("four starts, from ", starts.back().first);
        for (const std::string who : kGhosts) {
            if (starts.empty()) break;
            game.placeGhostLeaving(who, starts.back().first, starts.back().second);
            game.act(Bench::record(who) + ".place = RETURNING");
            starts.pop_back();
        }
        game.framesUntil(
            "NOT (IsEyes(ghosts(0)) OR IsEyes(ghosts(1)) OR IsEyes(ghosts(2)) OR "
            "IsEyes(ghosts(3)))",
            400);
    }
}

TEST_CASE("arcade rules: eyes are harmless, and a revived ghost is deadly while fright goes on") {
    Bench game = Bench::quiet();
    game.eatEnergizer();
    game.eatGhost("BLINKY");
    game.show("BLINKY");
    REQUIRE(game.point("ghosts(BLINKY).tile") == game.point("pacman.tile"));
    game.framesUntil("NOT IsEyes(ghosts(BLINKY))");
    CHECK(game.get("score") == 250);
    CHECK(game.is("phase = IN_PLAY AND ghosts(CLYDE).isBlue"));
    game.meet("BLINKY");
    CHECK(game.is("phase = DYING"));
}

TEST_CASE("arcade rules: in scatter each aims at its corner, but Cruise Elroy at Pac-Man") {
    Bench game = Bench::quiet(3);
    game.run(200);
    const auto target = [&](const char* who) {
        return game.point(Bench::record(who) + ".decision.target");
    };
    for (std::size_t i = 0; i < kGhosts.size(); ++i)
        CHECK(target(kGhosts[i]) == kScatterTargets[i]);
    game.act("dotsLeft = 41");
    game.eatDots(1);
    game.run(20);
    CHECK(target("BLINKY") == Point{1, 4});
    CHECK(target("PINKY") == kScatterTargets[1]);
}

}  // namespace
}  // namespace nova::test::arcade_rules
