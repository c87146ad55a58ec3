#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lab/game.h"
#include "lab/json.h"

namespace nova::lab {

/// The games that one version has played, in the order of their seeds.
struct Side {
    std::string name;
    std::vector<Game> games;
};

/// A summary has the places of death on this many mazes at most: those with the most deaths.
inline constexpr std::size_t kMostMazes = 8;

/// The results of one side, or of two that have played the same seeds, with their statistics.
/// docs/make/lab.md lists the members.
[[nodiscard]] Reading reportOn(const std::vector<Side>& sides, int firstLevel);

/// Rounded for a reader, as in "14,310" or "2.4".
[[nodiscard]] std::string figure(double number);

}  // namespace nova::lab
