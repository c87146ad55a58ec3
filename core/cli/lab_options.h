#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nova::cli {

/// The flags of `nova lab`. Both functions give what is wrong, or an empty string.
struct LabOptions {
    static constexpr std::uint32_t kMostGames = 100'000;
    static constexpr std::uint32_t kMostJobs = 256;

    std::uint32_t seed = 1;
    std::uint32_t level = 1;
    // 0 or empty if not given.
    std::uint32_t games = 0;
    std::uint32_t frames = 0;
    std::uint32_t jobs = 0;
    std::string bot;
    std::string against;
    std::string json;
    std::string replays;

    [[nodiscard]] std::string set(const std::string& flag, std::string_view value);
    /// For when all have been set.
    [[nodiscard]] std::string problem() const;
};

}  // namespace nova::cli
