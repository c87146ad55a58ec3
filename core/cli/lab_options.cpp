#include "cli/lab_options.h"

#include <array>
#include <optional>

#include "cli/options.h"
#include "lab/game.h"

namespace nova::cli {
namespace {

constexpr std::uint32_t kLargest = 0xFFFF'FFFF;

struct NumberFlag {
    std::string_view name;
    std::uint32_t LabOptions::* member;
    std::uint32_t least;
    std::uint32_t most;
};

struct TextFlag {
    std::string_view name;
    std::string LabOptions::* member;
    const char* what;
};

constexpr auto kNumberFlags = std::to_array<NumberFlag>({
    {"--games", &LabOptions::games, 1, LabOptions::kMostGames},
    {"--seed", &LabOptions::seed, 0, kLargest},
    {"--level", &LabOptions::level, 1, lab::Game::kHighestLevel},
    {"--frames", &LabOptions::frames, 1, kLargest},
    {"--jobs", &LabOptions::jobs, 1, LabOptions::kMostJobs},
});

constexpr auto kTextFlags = std::to_array<TextFlag>({
    {"--bot", &LabOptions::bot, "a bot's name or file"},
    {"--against", &LabOptions::against, "a bot's or a game's name or file"},
    {"--json", &LabOptions::json, "a file name"},
    {"--replays", &LabOptions::replays, "a folder's name"},
});

}  // namespace

std::string LabOptions::set(const std::string& flag, std::string_view value) {
    for (const auto& [name, member, what] : kTextFlags) {
        if (name != flag) continue;
        this->*member = value;
        return value.empty() || value.starts_with("--") ? flagNeeds(flag, what, value) : "";
    }
    for (const auto& [name, member, least, most] : kNumberFlags) {
        if (name != flag) continue;
        const std::optional<std::uint32_t> number = parseWholeNumber(value);
        this->*member = number.value_or(0);
        if (number && *number >= least && *number <= most) return {};
        return flagNeeds(
            flag, "a whole number from " + std::to_string(least) + " to " + std::to_string(most),
            value);
    }
    return "lab has no option " + flag;
}

std::string LabOptions::problem() const {
    if (games == 0) return "lab needs --games, to say how many to play";
    if (games - 1 > kLargest - seed) return "the last game's seed would be above 4294967295";
    return {};
}

}  // namespace nova::cli
