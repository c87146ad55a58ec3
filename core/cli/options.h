#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cli/lab_options.h"
#include "cli/search_options.h"
#include "console/console.h"

namespace nova::cli {

// Exit codes
inline constexpr int kSuccess = 0;
inline constexpr int kBasicError = 1;
inline constexpr int kNothingFound = 1;  // by a search
inline constexpr int kWrongCall = 2;

struct Options {
    enum class Action : std::uint8_t {
        Run,
        Check,
        Lab,
        Serve,
        Escape,
        Pattern,
        Route,
        Reference,
        Help,
        Version
    };

    Action action = Action::Help;
    std::string program;
    std::optional<std::uint32_t> frames;
    std::uint32_t seed = 1;
    Speed speed = Speed::Full;
    std::string today;  // as 2027-01-31, or empty
    // Paths; empty if not given.
    std::string input;
    std::string trace;
    std::string screenshot;
    std::string wav;
    std::string saveState;
    std::string loadState;
    std::string replay;
    LabOptions lab;
    SearchOptions search;

    [[nodiscard]] bool searches() const {
        return action == Action::Escape || action == Action::Pattern || action == Action::Route;
    }
};

[[nodiscard]] std::string_view usage();

/// Complains, and gives nothing, if the call is wrong.
[[nodiscard]] std::optional<Options> parseOptions(std::span<const std::string_view> arguments,
                                                  const std::string& gamesFolder);

/// The complaint about a flag that was given no value, or a wrong one.
[[nodiscard]] std::string flagNeeds(const std::string& flag, const std::string& what,
                                    std::string_view given);

/// Digits alone, up to 4294967295.
[[nodiscard]] std::optional<std::uint32_t> parseWholeNumber(std::string_view text);

}  // namespace nova::cli
