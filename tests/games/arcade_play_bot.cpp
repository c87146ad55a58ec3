#include "games/arcade_play_bot.h"

#include <algorithm>
#include <sstream>

namespace nova::test::arcade_play {
namespace {

/// A level being played through the pad alone, as far as some junction.
struct Attempt {
    Cabinet game;
    std::vector<Tile> dots;
    int frames = 0;
    int dearFrames = 0;  // that cost more than a frame of play should

    Tile tile() {
        const Tile onScreen = game.tile();
        return {onScreen.x + kHiddenColumns, onScreen.y};
    }

    std::vector<Way> exits(const Maze& maze) {
        std::vector<Way> open;
        for (const Way way : kWays) {
            if (maze.isFloor(maze.next(tile(), way))) open.push_back(way);
        }
        return open;
    }

    void enterNextTile(Way way) {
        constexpr int kCheapFrame = 1500;  // statements
        const Tile from = tile();
        for (int waited = 0; waited < 300 && tile() == from && game.isInPhase("play"); ++waited) {
            game.step(holding(1 << static_cast<int>(way)));
            ++frames;
            if (game.console().vm().spent() > kCheapFrame) ++dearFrames;
        }
        std::erase(dots, tile());
    }

    void runToJunction(const Maze& maze, Way way) {
        while (game.isInPhase("play")) {
            const Tile from = tile();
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
    const Maze::Routes toDot = maze.flood(attempt.dots, [](Tile, int) { return true; });
    const Tile here = attempt.tile();
    std::vector<Way> ways = attempt.exits(maze);
    std::ranges::stable_sort(ways, std::greater{}, [&](Way way) {
        const Tile next = maze.next(here, way);
        return toDot[next.y][next.x].steps;
    });
    return {std::move(attempt), ways};
}

}  // namespace

std::vector<std::string> boardRows(Game game) {
    constexpr std::size_t kColumns = 28;
    std::vector<std::string> rows(3, std::string(kColumns + 4, '#'));
    const std::string folder = game == Game::Arcade ? "arcade" : "dash";
    std::istringstream source(readProjectFile("basic/" + folder + "/board.bas"));
    for (std::string line; std::getline(source, line);) {
        if (!line.starts_with("DATA \"#") && !line.starts_with("DATA \"t")) continue;
        std::string row = line.substr(line.find('"') + 1, kColumns);
        std::ranges::replace_if(row, [](char c) { return c == '=' || c == 'h'; }, '#');
        const std::string hidden(kHiddenColumns, row.front());
        rows.push_back(row.insert(0, hidden).append(hidden));
    }
    return rows;
}

Clearance clearLevel(const Cabinet& start) {
    constexpr int kMostTries = 5000;
    const std::vector<std::string> rows = boardRows(start.game());
    const Maze maze(rows);
    Attempt attempt{.game = start};
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) {
            if (rows[y][x] == '.' || rows[y][x] == 'o') attempt.dots.push_back({x, y});
        }
    }
    attempt.game.runUntilPhase("play");

    std::vector<Fork> forks;
    for (int tries = 0; tries < kMostTries && !attempt.game.isInPhase("cleared"); ++tries) {
        if (attempt.game.isInPhase("play")) forks.push_back(forkAt(attempt, maze));
        while (!forks.empty() && forks.back().untried.empty()) forks.pop_back();
        if (forks.empty()) break;
        attempt = forks.back().attempt;
        attempt.runToJunction(maze, forks.back().untried.back());
        forks.back().untried.pop_back();
    }
    REQUIRE(attempt.game.phase() == "cleared");
    return {attempt.game, attempt.frames, attempt.dearFrames};
}

}  // namespace nova::test::arcade_play
