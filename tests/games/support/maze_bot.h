#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// A path-finding player for any maze game. It sees a board and names a direction; the caller
/// turns that into input.
namespace nova::test {

/// In the order in which the games break ties, which is also that of the pad's bits.
enum class Way : std::uint8_t { Up, Left, Down, Right };
inline constexpr std::array kWays{Way::Up, Way::Left, Way::Down, Way::Right};

/// A tile or a pixel.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(int times) const { return {x * times, y * times}; }
};

inline doctest::String toString(Point point) {
    return ("(" + std::to_string(point.x) + ", " + std::to_string(point.y) + ")").c_str();
}

inline Point unit(Way way) {
    constexpr std::array<Point, 4> kUnits{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
    return kUnits.at(static_cast<int>(way));
}

inline Way opposite(Way way) {
    return kWays.at((static_cast<int>(way) + 2) % 4);
}

inline int squaredDistance(Point from, Point to) {
    const Point gap = to - from;
    return (gap.x * gap.x) + (gap.y * gap.y);
}

/// Rows of `#` for a wall and anything else for floor. Rows wrap round at the sides.
class Maze {
public:
    static constexpr int kUnreachable = 9999;

    /// The number of steps to each tile from the nearest start, and the first step of that route.
    struct Route {
        int steps = kUnreachable;
        Way first = Way::Up;
    };
    using Routes = std::vector<std::vector<Route>>;

    explicit Maze(std::vector<std::string> rows) : rows_(std::move(rows)) {}

    [[nodiscard]] int width() const { return static_cast<int>(rows_[0].size()); }
    [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] bool isFloor(Point tile) const {
        return tile.y >= 0 && tile.y < height() && rows_[tile.y][tile.x] != '#';
    }
    [[nodiscard]] Point next(Point tile, Way way) const {
        const Point step = unit(way);
        return {(tile.x + step.x + width()) % width(), tile.y + step.y};
    }

    /// Spreads from the starts over the floor tiles for which `allowed(tile, steps)` holds.
    [[nodiscard]] Routes flood(std::vector<Point> queue, const auto& allowed) const {
        Routes routes(height(), std::vector<Route>(width()));
        for (const Point start : queue) routes[start.y][start.x].steps = 0;
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const Point from = queue[i];
            const Route route = routes[from.y][from.x];
            for (const Way way : kWays) {
                const Point to = next(from, way);
                if (!isFloor(to) || routes[to.y][to.x].steps != kUnreachable) continue;
                if (!allowed(to, route.steps + 1)) continue;
                routes[to.y][to.x] = {route.steps + 1, route.steps == 0 ? way : route.first};
                queue.push_back(to);
            }
        }
        return routes;
    }

private:
    std::vector<std::string> rows_;
};

struct Situation {
    Point player;
    std::vector<Point> goals;
    std::vector<Point> threats;
    double threatSpeed = 1;              // as a fraction of the player's
    int warySteps = Maze::kUnreachable;  // further on than this, the threats will have moved anyway
};

/// The first step to the nearest goal on a route that no threat can cut, or else to the tile
/// where the player's lead is greatest. Nothing if he is cornered.
[[nodiscard]] inline std::optional<Way> chooseWay(const Maze& maze, const Situation& situation) {
    constexpr double kSafeLead = 1.4;  // tiles
    const Maze::Routes threat = maze.flood(situation.threats, [](Point, int) { return true; });
    const auto lead = [&](Point tile, int steps) {
        return threat[tile.y][tile.x].steps - (steps * situation.threatSpeed);
    };
    const Maze::Routes safe = maze.flood({situation.player}, [&](Point tile, int steps) {
        return steps > situation.warySteps || lead(tile, steps) >= kSafeLead;
    });

    std::optional<Way> best;
    double bestWorth = 0;
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) {
            const Point tile{x, y};
            const auto [steps, first] = safe[y][x];
            if (steps == 0 || steps == Maze::kUnreachable) continue;
            const bool isGoal = std::ranges::count(situation.goals, tile) > 0;
            const double worth = isGoal ? (2 * Maze::kUnreachable) - steps : lead(tile, steps);
            if (worth <= bestWorth) continue;
            bestWorth = worth;
            best = first;
        }
    }
    return best;
}

}  // namespace nova::test
