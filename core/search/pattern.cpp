#include "search/pattern.h"
#include "debug/game_probes.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <unordered_set>
#include <utility>

namespace nova::search {
namespace {

/// It goes on for this long after each better pattern, in case a slower one is better still.
constexpr int kRoundsOfPatience = 50;
/// Longer than any corridor takes, with a pause for each ghost eaten. He has met a dead end.
constexpr int kMostFramesBetweenJunctions = 900;
/// A turn is written down this long before he reaches its junction.
constexpr std::uint32_t kFramesEarly = 3;
/// Of a stage's routes, one in so many may be in the same place, so that they cover the maze.
constexpr std::size_t kLeastPlaces = 16;

}  // namespace

PatternSearch::PatternSearch(const Console& start, const debug::Reading& probes, Input lastInput,
                             std::size_t width)
    : scout_(start, probes), lastInput_(std::move(lastInput)), width_(width) {
    Route& first = beam_.emplace_back(Route{.console = scout_.copyOf(start)});
    first.player = scout_.findPlayer(*first.console);
}

bool PatternSearch::isDone() const {
    return beam_.empty() || roundsLeft_ == 0;
}

void PatternSearch::advance() {
    --roundsLeft_;
    std::vector<Route> routes;
    std::unordered_set<std::uint64_t> seen;
    for (Route& from : beam_) {
        for (const Move move : movesFrom(from)) {
            std::optional<Route> route = follow(from, move);
            if (route && seen.insert(scout_.fingerprintOf(*route->console, 1)).second)
                routes.push_back(std::move(*route));
        }
        from.console.reset();
    }
    keepBest(std::move(routes));
}

std::vector<Move> PatternSearch::movesFrom(const Route& route) const {
    const auto [tile, heading] = route.player;
    const bool isStart = route.presses.empty();  // where he may set off in any direction
    std::vector<Move> moves;
    for (const Move way : kDirections) {
        if (!isStart && way == oppositeOf(heading)) continue;
        if (scout_.maze().isOpen(isStart ? tile : stepFrom(tile, heading), way))
            moves.push_back(way);
    }
    return moves;
}

bool PatternSearch::isBeforeJunction(const Scout::Player& player) const {
    const Maze& maze = scout_.maze();
    return maze.turnsAt(player.tile, player.heading) == 0 &&
           maze.isOpen(player.tile, player.heading) &&
           maze.turnsAt(stepFrom(player.tile, player.heading), player.heading) != 0;
}

/// Nothing if the route ends on the way, well or badly.
std::optional<PatternSearch::Route> PatternSearch::follow(const Route& from, Move move) {
    Route route{scout_.copyOf(*from.console), from.presses, from.player};
    Console& console = *route.console;
    const std::uint32_t chosenAt = console.frame() + 1;
    bool awaitsJunction = !route.presses.empty() && move != route.presses.back().move;
    if (route.presses.empty()) route.presses.push_back({chosenAt, move});

    const Input input = holding(move, lastInput_);
    for (int frames = 0; frames < kMostFramesBetweenJunctions; ++frames) {
        scout_.step(console, input);
        const std::string now = scout_.phaseOf(console);
        if (now == debug::phase::kDying || console.fault()) break;
        const Point before = std::exchange(route.player, scout_.findPlayer(console)).tile;
        const bool hasMoved = route.player.tile != before;
        if (hasMoved && std::exchange(awaitsJunction, false))
            route.presses.push_back({std::max(chosenAt, console.frame() - kFramesEarly), move});

        if (now == debug::phase::kCleared) {
            const double promise = scout_.promiseOf(console);
            if (best_ && promise <= best_->promise) break;
            best_ = {std::move(route.presses), console.frame(), promise};
            roundsLeft_ = kRoundsOfPatience;
            break;
        }
        if (hasMoved && route.player.heading == move && isBeforeJunction(route.player)) {
            route.stage = scout_.stageOf(console);
            route.promise = scout_.promiseOf(console);
            return route;
        }
    }
    return std::nullopt;
}

void PatternSearch::keepBest(std::vector<Route> routes) {
    std::ranges::stable_sort(routes, std::greater(), &Route::promise);
    std::map<double, std::size_t> inStage;
    for (const Route& route : routes) inStage[route.stage] = 0;
    const std::size_t share =
        std::max<std::size_t>(1, width_ / std::max<std::size_t>(1, inStage.size()));
    std::map<std::tuple<double, Point, Move>, std::size_t> inPlace;

    beam_.clear();
    for (Route& route : routes) {
        std::size_t& rivals = inStage[route.stage];
        std::size_t& neighbours = inPlace[{route.stage, route.player.tile, route.player.heading}];
        if (beam_.size() == width_ || rivals == share || neighbours > share / kLeastPlaces)
            continue;
        ++rivals;
        ++neighbours;
        beam_.push_back(std::move(route));
    }
}

}  // namespace nova::search
