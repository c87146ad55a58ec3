#pragma once

#include <string>
#include <variant>
#include <vector>

#include "cli/options.h"
#include "lab/entrant.h"

namespace nova::cli {

struct NamedEntrant {
    std::string name;  // which tells it from the other
    lab::Entrant entrant;
    std::vector<std::string> files;  // that it was read from
};

/// The one or two versions that `nova lab` is to play. Or else it complains, and gives an exit
/// code.
[[nodiscard]] std::variant<std::vector<NamedEntrant>, int> findEntrants(
    const Options& options, const std::string& gamesFolder);

}  // namespace nova::cli
