#pragma once

#include <array>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "games/support/maze_bot.h"

/// The arcade machine's board and tables, written out apart from the game so that they can judge
/// it.
namespace nova::test::arcade_rules {

inline Point centreOf(Point tile) {
    return (tile * 8) + Point{3, 4};
}

/// # wall, . dot, o energizer, _ bare path, t tunnel, = door, h house, ~ scores and status.
inline constexpr std::array<std::string_view, 36> kBoard{
    "~~~~~~~~~~~~~~~~~~~~~~~~~~~~",  // 0
    "~~~~~~~~~~~~~~~~~~~~~~~~~~~~",  // 1
    "~~~~~~~~~~~~~~~~~~~~~~~~~~~~",  // 2
    "############################",  // 3
    "#............##............#",  // 4
    "#.####.#####.##.#####.####.#",  // 5
    "#o####.#####.##.#####.####o#",  // 6
    "#.####.#####.##.#####.####.#",  // 7
    "#..........................#",  // 8
    "#.####.##.########.##.####.#",  // 9
    "#.####.##.########.##.####.#",  // 10
    "#......##....##....##......#",  // 11
    "######.#####_##_#####.######",  // 12
    "######.#####_##_#####.######",  // 13
    "######.##__________##.######",  // 14
    "######.##_###==###_##.######",  // 15
    "######.##_#hhhhhh#_##.######",  // 16
    "ttttt_.___#hhhhhh#___._ttttt",  // 17
    "######.##_#hhhhhh#_##.######",  // 18
    "######.##_########_##.######",  // 19
    "######.##__________##.######",  // 20
    "######.##_########_##.######",  // 21
    "######.##_########_##.######",  // 22
    "#............##............#",  // 23
    "#.####.#####.##.#####.####.#",  // 24
    "#.####.#####.##.#####.####.#",  // 25
    "#o..##.......__.......##..o#",  // 26
    "###.##.##.########.##.##.###",  // 27
    "###.##.##.########.##.##.###",  // 28
    "#......##....##....##......#",  // 29
    "#.##########.##.##########.#",  // 30
    "#.##########.##.##########.#",  // 31
    "#..........................#",  // 32
    "############################",  // 33
    "~~~~~~~~~~~~~~~~~~~~~~~~~~~~",  // 34
    "~~~~~~~~~~~~~~~~~~~~~~~~~~~~",  // 35
};
inline constexpr int kColumns = 28;
inline constexpr int kTunnelRow = 17;
inline constexpr int kDots = 244;
inline constexpr Point kDoorstep{111, 116};
inline constexpr Point kEyesTarget{13, 14};
inline constexpr std::array<Point, 4> kScatterTargets{{{25, -1}, {2, -1}, {27, 34}, {0, 34}}};

inline char symbolAt(Point tile) {
    if (tile.x >= 0 && tile.x < kColumns) return kBoard.at(tile.y)[tile.x];
    return tile.y == kTunnelRow ? '_' : '#';  // the hidden tiles are not slow
}

inline bool isOpen(Point tile) {
    return std::string_view(".o_t").find(symbolAt(tile)) != std::string_view::npos;
}

inline bool isNoUp(Point tile) {
    return (tile.x == 12 || tile.x == 15) && (tile.y == 14 || tile.y == 26);
}

/// The tunnel's columns run from -2 to 29, and then wrap.
inline Point nextTile(Point tile, Way way) {
    const Point next = tile + unit(way);
    return {((next.x + 34) % 32) - 2, next.y};
}

inline std::vector<Point> openTiles() {
    std::vector<Point> tiles;
    for (int y = 0; y < std::ssize(kBoard); ++y) {
        for (int x = -2; x < kColumns + 2; ++x) {
            if (isOpen({x, y})) tiles.push_back({x, y});
        }
    }
    return tiles;
}

/// In percent. 100 is 1.25 pixels a frame.
struct Speeds {
    int pacman, pacmanInFright, ghost, frightened, tunnel, elroy1, elroy2;
};

inline Speeds speedsAt(int level) {
    if (level == 1) return {80, 90, 75, 50, 40, 80, 85};
    if (level <= 4) return {90, 95, 85, 55, 45, 90, 95};
    if (level <= 20) return {100, 100, 95, 60, 50, 100, 105};
    return {90, 90, 95, 45, 50, 100, 105};
}

struct LevelRow {
    int lastLevel;
    const char* fruit;
    int points, elroy1Dots, elroy2Dots, frightSeconds, flashes;
};

inline LevelRow rowAt(int level) {
    constexpr std::array<LevelRow, 17> kRows{{
        {1, "CHERRIES", 100, 20, 10, 6, 5},    //
        {2, "STRAWBERRY", 300, 30, 15, 5, 5},  //
        {3, "PEACH", 500, 40, 20, 4, 5},       //
        {4, "PEACH", 500, 40, 20, 3, 5},       //
        {5, "APPLE", 700, 40, 20, 2, 5},       //
        {6, "APPLE", 700, 50, 25, 5, 5},       //
        {8, "GRAPES", 1000, 50, 25, 2, 5},     //
        {9, "FLAGSHIP", 2000, 60, 30, 1, 3},   //
        {10, "FLAGSHIP", 2000, 60, 30, 5, 5},  //
        {11, "BELL", 3000, 60, 30, 2, 5},      //
        {12, "BELL", 3000, 80, 40, 1, 3},      //
        {13, "KEY", 5000, 80, 40, 1, 3},       //
        {14, "KEY", 5000, 80, 40, 3, 5},       //
        {16, "KEY", 5000, 100, 50, 1, 3},      //
        {17, "KEY", 5000, 100, 50, 0, 0},      //
        {18, "KEY", 5000, 100, 50, 1, 3},      //
        {256, "KEY", 5000, 120, 60, 0, 0},     //
    }};
    return *std::ranges::find_if(kRows,
                                 [&](const LevelRow& row) { return level <= row.lastLevel; });
}

/// Every level at which anything changes, one beyond, and the one that the arcade gets wrong.
inline constexpr std::array kLevels{1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12,
                                    13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 256};

}  // namespace nova::test::arcade_rules
