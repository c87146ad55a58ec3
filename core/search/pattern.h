#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "console/input_log.h"
#include "search/scout.h"

namespace nova::search {

/// From `frame` on, the player holds `move`.
struct Press {
    std::uint32_t frame = 0;
    Move move = kNoMove;
};

/// A route that clears a level without a death.
struct Pattern {
    std::vector<Press> presses;
    std::uint32_t clearedFrame = 0;
    double promise = 0;
};

/// Finds a pattern that a person can follow. It turns only at junctions, never turns back and never
/// waits. Each turn is chosen in the corridor before its junction, where pressing it changes
/// nothing yet, so it may be pressed anywhere in that corridor.
///
/// It is a beam search. Each round takes every route on through one more junction, in all the ways
/// that it can go, and keeps those of most `values.promise`. They compete only with routes of the
/// same `values.stage`, so that a game can keep a patient plan from being crowded out.
class PatternSearch {
public:
    /// Each route holds a console, so this is what bounds the memory.
    static constexpr std::size_t kMostWidth = 4000;

    /// `start` is about to begin play, and `probes` are its own. `width` is how many routes go on
    /// from each round.
    PatternSearch(const Console& start, const debug::Reading& probes, Input lastInput,
                  std::size_t width);

    /// Plays one round.
    void advance();
    [[nodiscard]] bool isDone() const;
    [[nodiscard]] const std::optional<Pattern>& best() const { return best_; }

private:
    static constexpr int kMostRounds = 600;

    /// One candidate, played as far as the tile before a junction.
    struct Route {
        std::unique_ptr<Console> console;
        std::vector<Press> presses;
        Scout::Player player;
        double stage = 0;
        double promise = 0;
    };

    [[nodiscard]] std::vector<Move> movesFrom(const Route& route) const;
    [[nodiscard]] std::optional<Route> follow(const Route& from, Move move);
    [[nodiscard]] bool isBeforeJunction(const Scout::Player& player) const;
    void keepBest(std::vector<Route> routes);

    Scout scout_;
    Input lastInput_;
    std::size_t width_;
    std::vector<Route> beam_;
    std::optional<Pattern> best_;
    int roundsLeft_ = kMostRounds;
};

}  // namespace nova::search
