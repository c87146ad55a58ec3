#pragma once

#include <string>
#include <variant>
#include <vector>

#include "cli/options.h"
#include "lab/entrant.h"

namespace nova::cli {

struct NamedEntrant {
    std::string name;  // what the report calls it
    lab::Entrant entrant;
    std::vector<std::string> files;  // that it was read from
};

/// The one or two versions of a game that `nova lab` is to play. If one cannot play, this complains
/// and gives an exit code instead.
[[nodiscard]] std::variant<std::vector<NamedEntrant>, int> findEntrants(
    const Options& options, const std::string& gamesFolder);

}  // namespace nova::cli
