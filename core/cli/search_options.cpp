#include "cli/search_options.h"

#include "cli/options.h"
#include "search/pattern.h"

namespace nova::cli {
namespace {

using Action = Options::Action;

}  // namespace

std::optional<std::string> setSearchFlag(Options& options, const std::string& flag,
                                         std::string_view value) {
    SearchOptions& search = options.search;
    const bool isPattern = options.action == Action::Route && flag == "--input";
    if (flag == "--out" || isPattern) {
        (isPattern ? search.patterns.emplace_back() : search.out) = value;
        return value.empty() || value.starts_with("--") ? flagNeeds(flag, "a file name", value)
                                                        : "";
    }
    if (flag == "--width" && options.action == Action::Pattern) {
        constexpr std::size_t kMost = search::PatternSearch::kMostWidth;
        search.width = parseWholeNumber(value).value_or(0);
        if (search.width >= 1 && search.width <= kMost) return "";
        return flagNeeds(flag, "a whole number from 1 to " + std::to_string(kMost), value);
    }
    const bool isReplay = flag == "--replay" && options.action == Action::Escape;
    if (flag == "--input" || flag == "--seed" || isReplay) return std::nullopt;
    return "this command has no option " + flag;
}

std::string searchProblem(const Options& options) {
    if (options.input.empty() && options.replay.empty() && options.search.patterns.empty())
        return "say which moves to start from, with --input";
    return options.search.out.empty() ? "say which file to write, with --out" : "";
}

}  // namespace nova::cli
