#include "games/support/maze_survey.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <utility>
#include <vector>

namespace nova::test {
namespace {

constexpr int kAcross = 28;
constexpr int kDown = 31;
constexpr int kTiles = kAcross * kDown;
constexpr std::string_view kPath = "._toPF";

using Step = std::pair<int, int>;
constexpr std::array<Step, 4> kSides{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
constexpr std::array<Step, 4> kCorners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

/// The left edge joins the right, and there is wall above the top and below the bottom.
struct Letters {
    std::string_view text;

    [[nodiscard]] static int beside(int tile, int across, int down) {
        return (tile / kAcross + down) * kAcross + (tile + across + kAcross) % kAcross;
    }
    [[nodiscard]] bool is(std::string_view kinds, int tile, int across = 0, int down = 0) const {
        const int place = beside(tile, across, down);
        return kinds.find(place < 0 || place >= kTiles ? '#' : text[place]) != std::string::npos;
    }
    [[nodiscard]] int count(std::string_view kinds) const {
        return std::ranges::count_if(text, [&](char c) { return kinds.find(c) < kinds.size(); });
    }
    [[nodiscard]] int waysFrom(int tile) const {
        return std::ranges::count_if(
            kSides, [&](Step side) { return is(kPath, tile, side.first, side.second); });
    }
    /// The tiles of those kinds that are joined to this one.
    [[nodiscard]] std::vector<int> region(int start, std::string_view kinds) const {
        std::vector<int> tiles{start};
        std::vector<bool> isFound(kTiles);
        isFound[start] = true;
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            for (const auto& [across, down] : kSides) {
                const int next = beside(tiles[i], across, down);
                if (next < 0 || next >= kTiles || isFound[next] || !is(kinds, next)) continue;
                isFound[next] = true;
                tiles.push_back(next);
            }
        }
        return tiles;
    }
};

std::string flawAt(const Letters& maze, int tile) {
    const int x = tile % kAcross;
    const auto isInSquareOf = [&](std::string_view kinds) {
        return std::ranges::any_of(kCorners, [&](Step corner) {
            const auto [across, down] = corner;
            return maze.is(kinds, tile, across, 0) && maze.is(kinds, tile, 0, down) &&
                   maze.is(kinds, tile, across, down);
        });
    };
    if (maze.text[tile] != maze.text[tile - x + kAcross - 1 - x]) return "no mirror image";
    if (!maze.is(kPath, tile)) return isInSquareOf("#=h") ? "" : "a thin wall";
    if (isInSquareOf(kPath)) return "a wide corridor";
    if (maze.waysFrom(tile) < 2) return "a dead end";
    if (x == 0 && !maze.is("t", tile)) return "a gap in the frame";
    if (maze.is("toP", tile) && maze.waysFrom(tile) > 2) return "a junction that should be plain";
    if (maze.is("o", tile) && x != 1 && x != kAcross - 2) return "an energizer away from the side";
    return "";
}

std::string flawOf(const Letters& maze, int tunnels) {
    for (int tile = 0; tile < kTiles; ++tile) {
        if (std::string flaw = flawAt(maze, tile); !flaw.empty()) return flaw;
    }
    if (maze.count("P") != 2 || maze.count("=") != 2 || maze.count("h") != 18)
        return "no start or no house";
    if (std::ssize(maze.region(maze.text.find('P'), kPath)) != maze.count(kPath))
        return "a corridor that cannot be reached";
    if (tunnels < 1 || tunnels > 2) return "too few or too many tunnels";
    if (maze.count(".") < 200 || maze.count(".") > 320) return "too few or too many dots";
    if (maze.count("o") != 4 || maze.text.find('o') / kAcross > 7 ||
        maze.text.rfind('o') / kAcross < 23)
        return "a corner without its energizer";
    return "";
}

/// A piece is known by its inner corners. A U's two face each other, and a T's face apart.
std::string shapeOf(const Letters& maze, const std::vector<int>& piece) {
    std::vector<std::pair<int, int>> corners;  // a wall's tile, and the path's that it faces
    for (const int tile : piece) {
        for (const auto& [across, down] : kCorners) {
            if (maze.is(kPath, tile, across, down) && maze.is("#", tile, across, 0) &&
                maze.is("#", tile, 0, down))
                corners.emplace_back(tile, Letters::beside(tile, across, down));
        }
    }
    if (corners.size() < 2) return corners.empty() ? "bar" : "L";
    if (corners.size() > 2) return "plus";
    const int wallsApart = std::abs(corners[0].first - corners[1].first);
    return std::abs(corners[0].second - corners[1].second) > wallsApart ? "T" : "U";
}

}  // namespace

MazeSurvey surveyMaze(std::string_view letters) {
    MazeSurvey survey;
    if (letters.size() != kTiles) {
        survey.flaw = "the wrong size";
        return survey;
    }
    const Letters maze{letters};
    for (int tile = 0; tile < kTiles; tile += kAcross) survey.tunnels += maze.is("t", tile);
    survey.flaw = flawOf(maze, survey.tunnels);

    std::vector<bool> isSeen(kTiles);
    for (int tile = 0; tile < kTiles; ++tile) {
        if (isSeen[tile] || !maze.is("#", tile)) continue;
        const std::vector<int> wall = maze.region(tile, "#");
        for (const int part : wall) isSeen[part] = true;
        const bool isFrameOrHouse = std::ranges::any_of(
            wall, [&](int part) { return part % kAcross == 0 || maze.is("h", part, 1, 0); });
        if (!isFrameOrHouse) survey.shapes.insert(shapeOf(maze, wall));
    }
    return survey;
}

}  // namespace nova::test
