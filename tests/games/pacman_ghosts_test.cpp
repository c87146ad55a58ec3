#include <map>
#include <set>

#include "games/pacman_cabinet.h"
#include "games/support/greedy_bot.h"

using namespace nova::test;
using namespace nova::test::pacman;

namespace {

constexpr std::array<Point, 4> kCorners{{{19, 0}, {0, 0}, {19, 11}, {0, 11}}};

/// What the rules say a ghost on `tile` should aim for.
std::optional<Point> ruledTarget(NovaCabinet& game, int ghost, Point tile) {
    if (game.seeGhost(ghost).state == State::Scatter) return kCorners[ghost];
    const Point player = game.seePlayer().tile;
    const Point step = unit(game.seePlayer().way);
    switch (ghost) {
        case kBlinky: return player;
        case kPinky: return Point{player.x + (4 * step.x), player.y + (4 * step.y)};
        case kClyde: return squaredDistance(tile, player) > 64 ? player : kCorners[kClyde];
        default: return std::nullopt;
    }
}

Way ruledExit(const Maze& maze, Point tile, Way heading, Point target) {
    Way best = opposite(heading);
    int nearest = Maze::kUnreachable;
    for (const Way way : kWays) {
        const Point next = maze.next(tile, way);
        if (way == opposite(heading) || !maze.isFloor(next)) continue;
        if (squaredDistance(next, target) >= nearest) continue;
        nearest = squaredDistance(next, target);
        best = way;
    }
    return best;
}

}  // namespace

TEST_CASE("pacman: each ghost turns as its personality says") {
    NovaCabinet game = NovaCabinet::inPlay({kHarmlessGhosts, kNoFright});
    const Maze maze(boardRows(Game::Nova));
    std::map<int, int> chaseDecisions;
    std::set<bool> clydeRetreated;
    std::set<std::array<int, 4>> inkyTurns;
    std::set<std::array<int, 3>> inkyApproaches;

    for (int frame = 0; frame < 3000; ++frame) {
        std::array<Actor, 4> before{};
        for (const int g : kGhosts) before[g] = game.seeGhost(g);
        const bool reversing = game.get("MT") < 10;
        game.step(game.inputToward(frame % 400 < 200 ? Point{18, 10} : Point{1, 1}));
        for (const int g : kGhosts) {
            const Actor now = game.seeGhost(g);
            const bool hunting = now.state == State::Scatter || now.state == State::Chase;
            if (!hunting || !isOnTile(now) || reversing || game.get("MT") == 0) continue;
            const std::optional<Point> target = ruledTarget(game, g, now.tile);
            if (target) REQUIRE(now.way == ruledExit(maze, now.tile, before[g].way, *target));
            REQUIRE(now.way != opposite(before[g].way));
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
    NovaCabinet game = NovaCabinet::inPlay({kHarmlessGhosts});
    CHECK(game.seeGhost(kBlinky).state == State::Leaving);
    CHECK(game.seeGhost(kPinky).state == State::Leaving);
    game.botUntil([&] { return game.seeGhost(kInky).state != State::House; });
    CHECK(game.get("PC") == 104 - 12);
    game.botUntil([&] { return game.seeGhost(kClyde).state != State::House; });
    CHECK(game.get("PC") == 104 - 37);
}

TEST_CASE("pacman: four seconds without a pellet let the next ghost out") {
    NovaCabinet game = NovaCabinet::inPlay({kHarmlessGhosts});
    game.runUntil([&] { return game.get("PC") == 96; }, kPatience);
    for (const int g : {kInky, kClyde}) {
        game.run(239);
        CHECK(game.seeGhost(g).state == State::House);
        game.step();
        CHECK(game.seeGhost(g).state == State::Leaving);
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
        NovaCabinet game =
            NovaCabinet::inPlay({kHarmlessGhosts, {"SC=0:LV=3:LN=MAX(1,BOT)", opening}});
        CHECK(game.get("LI(3)") == row.inky);
        CHECK(game.get("LI(4)") == row.clyde);
        CHECK(game.get("IL") == 60 * row.idle);
        const int y = game.get("GY(1)");
        game.step();
        CHECK(y - game.get("GY(1)") == row.speed);

        // He runs into the power pellet in the corner, and then stands still.
        std::map<State, int> frames{{State::Scatter, 1}};
        while (frames[State::Chase] == 0 || game.seeGhost(kBlinky).state == State::Chase) {
            const State state = game.seeGhost(kBlinky).state;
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
    NovaCabinet game = NovaCabinet::inPlay({kHarmlessGhosts, kNoFright});
    game.runUntil([&] { return game.get("MT") == 419; }, kPatience);
    const Way way = game.seeGhost(kBlinky).way;
    game.step();
    game.runUntil([&] { return isOnTile(game.seeGhost(kBlinky)); }, 8);
    CHECK(game.seeGhost(kBlinky).state == State::Chase);
    CHECK(game.seeGhost(kBlinky).way == opposite(way));
}

TEST_CASE("pacman: fright halves the speed of the ghosts outside, and flashes for two seconds") {
    NovaCabinet game = NovaCabinet::inPlay({kHarmlessGhosts});
    game.runUntil([&] { return game.get("FT") > 0; }, kPatience);
    CHECK(game.seeGhost(kInky).state == State::House);
    int whiteFrames = 0;
    for (int frame = 1; frame < 360; ++frame) {
        const Actor before = game.seeGhost(kBlinky);
        game.step();
        const Actor now = game.seeGhost(kBlinky);
        const int moved = squaredDistance(before.pixel, now.pixel);
        REQUIRE((moved == 1 || moved == 304 * 304));
        REQUIRE(now.way != opposite(before.way));
        if (game.spriteOf(kBlinky).shape != 25) continue;
        REQUIRE(frame >= 240);
        ++whiteFrames;
    }
    CHECK(whiteFrames == 60);
}

TEST_CASE("pacman: ghosts are worth 200 to 1600, show it, and their eyes get home") {
    // All four are let out and frightened for long enough to be caught.
    NovaCabinet game =
        NovaCabinet::inPlay({{"DATA 2, 360,420,1200, 12,25", "DATA 2,3000,420,1200, 0,0"}});
    game.runUntil([&] { return game.get("FT") > 0; }, kPatience);
    GreedyBot hunter(Game::Nova, GreedyBot::Appetite::GhostsOnly);
    std::vector<int> points;
    std::set<int> eaten;
    std::set<int> home;
    for (int frame = 0; frame < 2900 && home.size() < 4; ++frame) {
        const int score = game.get("SC");
        const int pellets = game.get("PC");
        game.step(hunter.play(game));
        for (const int g : kGhosts) {
            const Actor ghost = game.seeGhost(g);
            if (ghost.state == State::Eaten && eaten.insert(g).second) {
                points.push_back(game.get("SC") - score - (10 * (pellets - game.get("PC"))));
                CHECK(game.video().sprites()[5 + g].enabled);
                CHECK(game.spriteOf(g).shape == 26 + static_cast<int>(ghost.way));
                CHECK(game.effectStarted(80, 64));
            }
            if (eaten.contains(g) && ghost.state != State::Eaten && home.insert(g).second) {
                CHECK(ghost.tile.y == 7);
                NovaCabinet later = game;
                later.runUntil([&] { return later.seeGhost(g).state == State::Scatter; }, 20);
            }
        }
    }
    CHECK(points == std::vector{200, 400, 800, 1600});
    CHECK(home.size() == 4);
}

TEST_CASE("pacman: eyes get home from every tile and heading") {
    const NovaCabinet fresh = NovaCabinet::inPlay({kHarmlessGhosts});
    const Maze maze(boardRows(Game::Nova));
    const Maze::Routes routes = maze.flood({{10, 10}}, [](Point, int) { return true; });
    for (int i = 0; i < maze.width() * maze.height(); ++i) {
        const Point tile{i % maze.width(), i / maze.width()};
        if (routes[tile.y][tile.x].steps == Maze::kUnreachable) continue;
        for (const Way way : kWays) {
            if (!maze.isFloor(maze.next(tile, way))) continue;
            NovaCabinet game = fresh;
            game.act("GX(1)=16*" + std::to_string(tile.x));
            game.act("GY(1)=16*" + std::to_string(tile.y));
            game.act("GD(1)=" + std::to_string(static_cast<int>(way)));
            game.act("GS(1)=EATEN");
            game.runUntil([&] { return game.seeGhost(kBlinky).state == State::Leaving; }, 120);
        }
    }
}
