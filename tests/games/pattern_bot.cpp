#include "games/pattern_bot.h"

#include <algorithm>

namespace nova::test {
namespace {

/// A level being played through the pad alone, as far as some junction.
struct Attempt {
    Cabinet game;
    std::vector<Point> dots;
    int frames = 0;
    int dearFrames = 0;  // that cost more than a frame of play should

    Point tile() { return onBoard(game.game(), game.seePlayer().tile); }

    std::vector<Way> exits(const Maze& maze) {
        std::vector<Way> open;
        for (const Way way : kWays) {
            if (maze.isFloor(maze.next(tile(), way))) open.push_back(way);
        }
        return open;
    }

    void enterNextTile(Way way) {
        constexpr int kCheapFrame = 1500;  // statements
        const Point from = tile();
        for (int waited = 0; waited < 300 && tile() == from && game.phase() == "play"; ++waited) {
            game.step(holding(way));
            ++frames;
            if (game.console().vm().spent() > kCheapFrame) ++dearFrames;
        }
        std::erase(dots, tile());
    }

    void runToJunction(const Maze& maze, Way way) {
        while (game.phase() == "play") {
            const Point from = tile();
            enterNextTile(way);
            std::vector<Way> onward = exits(maze);
            std::erase_if(onward, [&](Way exit) { return maze.next(tile(), exit) == from; });
            if (onward.size() != 1) return;
            way = onward.front();
        }
    }
};

struct Fork {
    Attempt attempt;
    std::vector<Way> untried;  // the one nearest to a dot is last
};

Fork forkAt(Attempt attempt, const Maze& maze) {
    const Maze::Routes toDot = maze.flood(attempt.dots, [](Point, int) { return true; });
    const Point here = attempt.tile();
    std::vector<Way> ways = attempt.exits(maze);
    std::ranges::stable_sort(ways, std::greater{}, [&](Way way) {
        const Point next = maze.next(here, way);
        return toDot[next.y][next.x].steps;
    });
    return {std::move(attempt), ways};
}

}  // namespace

Clearance clearLevel(const Cabinet& start) {
    constexpr int kMostTries = 5000;
    const std::vector<std::string> rows = boardRows(start.game());
    const Maze maze(rows);
    Attempt attempt{.game = start, .dots = foodIn(rows)};
    attempt.game.runUntilPhase("play");

    std::vector<Fork> forks;
    for (int tries = 0; tries < kMostTries && attempt.game.phase() != "cleared"; ++tries) {
        if (attempt.game.phase() == "play") forks.push_back(forkAt(attempt, maze));
        while (!forks.empty() && forks.back().untried.empty()) forks.pop_back();
        if (forks.empty()) break;
        attempt = forks.back().attempt;
        attempt.runToJunction(maze, forks.back().untried.back());
        forks.back().untried.pop_back();
    }
    REQUIRE(attempt.game.phase() == "cleared");
    return {attempt.game, attempt.frames, attempt.dearFrames};
}

}  // namespace nova::test
