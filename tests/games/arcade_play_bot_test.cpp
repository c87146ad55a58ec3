#include <algorithm>
#include <sstream>

#include "games/arcade_play_cabinet.h"

namespace nova::test::arcade_play {
namespace {

constexpr int kHiddenColumns = 2;  // at each side. The bot counts columns from the first of them

/// The board's rows from the game's own DATA, with the tunnel's hidden tiles and the score rows.
std::vector<std::string> boardRows() {
    constexpr std::size_t kColumns = 28;
    std::vector<std::string> rows(3, std::string(kColumns + 4, '#'));
    std::istringstream source(readProjectFile("basic/arcade/board.bas"));
    for (std::string line; std::getline(source, line);) {
        if (!line.starts_with("DATA \"#") && !line.starts_with("DATA \"t")) continue;
        std::string row = line.substr(line.find('"') + 1, kColumns);
        std::ranges::replace_if(row, [](char c) { return c == '=' || c == 'h'; }, '#');
        const std::string hidden(kHiddenColumns, row.front());
        rows.push_back(row.insert(0, hidden).append(hidden));
    }
    return rows;
}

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

/// Finds a pattern that clears the level without losing a life. The bot heads for the nearest
/// dot, and when it is caught takes up a copy of the console from an earlier junction. What it
/// returns has therefore had one unbroken run of inputs.
Attempt clearLevel(const Cabinet& start) {
    constexpr int kMostTries = 5000;
    const std::vector<std::string> rows = boardRows();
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
    return attempt;
}

TEST_CASE("arcade: a bot plays from the title to level 3 by input alone, and frames stay cheap") {
    Cabinet game = Cabinet::inPlay();
    for (const int level : {1, 2}) {
        const Attempt attempt = clearLevel(game);
        game = attempt.game;
        CHECK(game.value("level") == level);
        CHECK(game.value("dotsLeft") == 0);
        CHECK(game.value("score") >= level * 2600);
        CHECK(game.value("lives") >= 3);
        game.run(120);  // until the ghosts have gone
        CHECK(game.pixelsOf("FOOD_INK") == 0);
        CHECK(attempt.dearFrames * 100 < attempt.frames);
        game.runUntilPhase("ready");
    }
    CHECK(game.value("level") == 3);
    CHECK(game.value("dotsLeft") == 244);
    CHECK(game.value("highScore") == game.value("score"));
}

TEST_CASE("arcade: the bot clears the later levels, and level 256 is whole") {
    for (const int level : {5, 19, 21, 256}) {
        CAPTURE(level);
        Cabinet game = Cabinet::inPlay();
        const int walls = game.pixelsOf("WALL_INK");
        game.perform("StartLevel " + std::to_string(level));
        game.step();
        CHECK(game.pixelsOf("WALL_INK") == walls);
        CHECK(game.row(2).ends_with(" " + std::to_string(level)));

        game = clearLevel(game).game;
        if (level >= 19) CHECK(game.value("score") % 5000 == 2600);  // keys, but no blue ghosts
        game.runUntilPhase("ready");
        CHECK(game.value("level") == level + 1);
        CHECK(game.value("dotsLeft") == 244);
    }
}

}  // namespace
}  // namespace nova::test::arcade_play
