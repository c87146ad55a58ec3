#include <doctest/doctest.h>

#include <map>
#include <set>

#include "games/pacman_game.h"

using namespace nova::test;
using namespace nova::test::pacman;

namespace {

constexpr std::array<Tile, 5> kCorners{{{}, {19, 0}, {0, 0}, {19, 11}, {0, 11}}};
constexpr std::array<Tile, 4> kSteps{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

int squaredDistance(Tile a, Tile b) {
    return ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y));
}

/// What the rules say a ghost on `tile` should aim for.
std::optional<Tile> ruledTarget(const Game& game, int ghost, Tile tile) {
    if (game.ghost(ghost).state == State::Scatter) return kCorners[ghost];
    const Tile player = game.player();
    const Tile step = kSteps[game.number("PD")];
    switch (ghost) {
        case kBlinky: return player;
        case kPinky: return Tile{player.x + (4 * step.x), player.y + (4 * step.y)};
        case kClyde: return squaredDistance(tile, player) > 64 ? player : kCorners[kClyde];
        default: return std::nullopt;
    }
}

Way back(Way way) {
    return static_cast<Way>(static_cast<int>(way) ^ 2);
}

Way ruledExit(const Maze& maze, Tile tile, Way heading, Tile target) {
    Way best = back(heading);
    int nearest = Maze::kUnreachable;
    for (const Way way : kWays) {
        const Tile next = maze.next(tile, way);
        if (way == back(heading) || !maze.isFloor(next)) continue;
        if (squaredDistance(next, target) >= nearest) continue;
        nearest = squaredDistance(next, target);
        best = way;
    }
    return best;
}

}  // namespace

TEST_CASE("pacman: each ghost turns as its personality says") {
    Game game = Game::inPlay({kHarmlessGhosts, kNoFright});
    const Maze maze = game.maze();
    std::map<int, int> chaseDecisions;
    std::set<bool> clydeRetreated;
    std::set<std::array<int, 4>> inkyTurns;
    std::set<std::array<int, 3>> inkyApproaches;

    for (int frame = 0; frame < 3000; ++frame) {
        std::array<Ghost, 5> before{};
        for (const int g : kGhosts) before[g] = game.ghost(g);
        const bool reversing = game.number("MT") < 10;
        game.step(game.buttonsToward(frame % 400 < 200 ? Tile{18, 10} : Tile{1, 1}));
        for (const int g : kGhosts) {
            const Ghost now = game.ghost(g);
            const bool hunting = now.state == State::Scatter || now.state == State::Chase;
            if (!hunting || !now.onTile || reversing || game.number("MT") == 0) continue;
            const std::optional<Tile> target = ruledTarget(game, g, now.tile);
            if (target) REQUIRE(now.way == ruledExit(maze, now.tile, before[g].way, *target));
            REQUIRE(now.way != back(before[g].way));
            REQUIRE(maze.isFloor(maze.next(now.tile, now.way)));
            if (now.state != State::Chase) continue;
            ++chaseDecisions[g];
            if (g == kClyde) clydeRetreated.insert(target == kCorners[kClyde]);
            if (g != kInky) continue;
            const int heading = static_cast<int>(before[g].way);
            inkyApproaches.insert({now.tile.x, now.tile.y, heading});
            inkyTurns.insert({now.tile.x, now.tile.y, heading, static_cast<int>(now.way)});
        }
    }
    for (const int g : kGhosts) CHECK(chaseDecisions[g] > 200);
    CHECK(clydeRetreated.size() == 2);
    CHECK(inkyTurns.size() > inkyApproaches.size() + 3);
}

TEST_CASE("pacman: Blinky and Pinky leave at once, Inky after 12 pellets, Clyde 25 later") {
    Game game = Game::inPlay({kHarmlessGhosts});
    CHECK(game.ghost(kBlinky).state == State::Leaving);
    CHECK(game.ghost(kPinky).state == State::Leaving);
    REQUIRE(game.botUntil([&] { return game.ghost(kInky).state != State::House; }));
    CHECK(game.number("PC") == 104 - 12);
    REQUIRE(game.botUntil([&] { return game.ghost(kClyde).state != State::House; }));
    CHECK(game.number("PC") == 104 - 37);
}

TEST_CASE("pacman: four seconds without a pellet let the next ghost out") {
    Game game = Game::inPlay({kHarmlessGhosts});
    REQUIRE(game.runUntil([&] { return game.number("PC") == 96; }));
    for (const int g : {kInky, kClyde}) {
        game.run(239);
        CHECK(game.ghost(g).state == State::House);
        game.step();
        CHECK(game.ghost(g).state == State::Leaving);
    }
}

TEST_CASE("pacman: each level has its speed, times and pellet limits") {
    struct Row {
        int level, speed, fright, scatter, chase, inky, clyde, idle;
    };
    for (const Row row : {Row{1, 2, 6, 7, 20, 12, 25, 4}, Row{2, 2, 4, 5, 20, 0, 20, 4},
                          Row{3, 4, 3, 4, 25, 0, 0, 4}, Row{4, 4, 2, 3, 30, 0, 0, 4},
                          Row{5, 4, 2, 3, 30, 0, 0, 3}, Row{200, 4, 2, 3, 30, 0, 0, 3}}) {
        CAPTURE(row.level);
        const std::string opening = "SC=0:LV=3:LN=" + std::to_string(row.level);
        Game game = Game::inPlay({kHarmlessGhosts, {"SC=0:LV=3:LN=1", opening}});
        CHECK(game.number("LI", kInky) == row.inky);
        CHECK(game.number("LI", kClyde) == row.clyde);
        CHECK(game.number("IL") == 60 * row.idle);
        const int y = game.number("GY", kBlinky);
        game.step();
        CHECK(y - game.number("GY", kBlinky) == row.speed);

        // He runs into the power pellet in the corner, and then stands still.
        std::map<State, int> frames{{State::Scatter, 1}};
        while (frames[State::Chase] == 0 || game.ghost(kBlinky).state == State::Chase) {
            const State state = game.ghost(kBlinky).state;
            ++frames[state == State::Leaving ? State::Scatter : state];
            game.step();
            REQUIRE(frames[state] < 2000);
        }
        CHECK(frames[State::Frightened] == 60 * row.fright);
        CHECK(frames[State::Scatter] == (60 * row.scatter) - 1);  // the last frame switches
        CHECK(frames[State::Chase] == 60 * row.chase);
    }
}

TEST_CASE("pacman: a change of mood turns a ghost round at its next tile") {
    Game game = Game::inPlay({kHarmlessGhosts, kNoFright});
    REQUIRE(game.runUntil([&] { return game.number("MT") == 419; }));
    const Way way = game.ghost(kBlinky).way;
    game.step();
    REQUIRE(game.runUntil([&] { return game.ghost(kBlinky).onTile; }, 8));
    CHECK(game.ghost(kBlinky).state == State::Chase);
    CHECK(game.ghost(kBlinky).way == back(way));
}

TEST_CASE("pacman: fright halves the speed of the ghosts outside, and flashes for two seconds") {
    Game game = Game::inPlay({kHarmlessGhosts});
    REQUIRE(game.runUntil([&] { return game.number("FT") > 0; }));
    CHECK(game.ghost(kInky).state == State::House);
    int whiteFrames = 0;
    for (int frame = 1; frame < 360; ++frame) {
        const Ghost before = game.ghost(kBlinky);
        game.step();
        const Ghost now = game.ghost(kBlinky);
        const int moved = squaredDistance(before.pixel, now.pixel);
        REQUIRE((moved == 1 || moved == 304 * 304));
        REQUIRE(now.way != back(before.way));
        if (game.video().sprites()[kBlinky].shape != 25) continue;
        REQUIRE(frame >= 240);
        ++whiteFrames;
    }
    CHECK(whiteFrames == 60);
}

TEST_CASE("pacman: ghosts are worth 200 to 1600, show it, and their eyes get home") {
    // All four are let out and frightened for long enough to be caught.
    Game game = Game::inPlay({{"DATA 2, 360,420,1200, 12,25", "DATA 2,3000,420,1200, 0,0"}});
    REQUIRE(game.runUntil([&] { return game.number("FT") > 0; }));
    std::vector<int> points;
    std::set<int> eaten;
    std::set<int> home;
    for (int frame = 0; frame < 2900 && home.size() < 4; ++frame) {
        const int score = game.number("SC");
        const int pellets = game.number("PC");
        game.step(game.huntingButtons());
        for (const int g : kGhosts) {
            const Ghost ghost = game.ghost(g);
            if (ghost.state == State::Eaten && eaten.insert(g).second) {
                points.push_back(game.number("SC") - score - (10 * (pellets - game.number("PC"))));
                CHECK(game.video().sprites()[4 + g].enabled);
                CHECK(game.video().sprites()[g].shape == 26 + static_cast<int>(ghost.way));
                CHECK(game.effectStarted(80, 64));
            }
            if (eaten.contains(g) && ghost.state != State::Eaten && home.insert(g).second) {
                CHECK(ghost.tile.y == 7);
                Game later = game;
                CHECK(later.runUntil([&] { return later.ghost(g).state == State::Scatter; }, 20));
            }
        }
    }
    CHECK(points == std::vector{200, 400, 800, 1600});
    CHECK(home.size() == 4);
}

TEST_CASE("pacman: eyes get home from every tile and heading") {
    // Typing a place starts Blinky there as eyes.
    const Game fresh =
        Game::inPlay({kHarmlessGhosts,
                      {"K$=UCASE$(K$)",
                       "START=-1:GET X:GET Y:IF Y=0 THEN RETURN ELSE GD(1)=ASC(K$)-65:"
                       "GX(1)=16*(X-65):GY(1)=16*(Y-65):GS(1)=EATEN:RETURN"}});
    const Maze maze = fresh.maze();
    const Maze::Routes routes = maze.flood({{10, 10}}, [](Tile, int) { return true; });
    for (int i = 0; i < maze.width() * maze.height(); ++i) {
        const Tile tile{i % maze.width(), i / maze.width()};
        if (routes[tile.y][tile.x].steps == Maze::kUnreachable) continue;
        for (const Way way : kWays) {
            if (!maze.isFloor(maze.next(tile, way))) continue;
            Game game = fresh;
            const auto letter = [](auto number) {
                return static_cast<char>('A' + static_cast<int>(number));
            };
            game.type(std::string{letter(way), letter(tile.x), letter(tile.y)});
            game.step();
            REQUIRE(game.ghost(kBlinky).state == State::Eaten);
            REQUIRE(
                game.runUntil([&] { return game.ghost(kBlinky).state == State::Leaving; }, 120));
        }
    }
}
