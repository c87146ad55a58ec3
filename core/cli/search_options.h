#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nova::cli {

struct Options;

/// The flags that only `nova escape`, `nova pattern` and `nova route` have.
struct SearchOptions {
    std::string out;
    std::uint32_t width = 200;
    std::vector<std::string> patterns;  // route takes --input again and again
};

/// Gives what is wrong, or an empty string. Nothing for a flag that is to be read as `run` reads
/// it.
[[nodiscard]] std::optional<std::string> setSearchFlag(Options& options, const std::string& flag,
                                                       std::string_view value);
/// The same for when all have been set.
[[nodiscard]] std::string searchProblem(const Options& options);

}  // namespace nova::cli
