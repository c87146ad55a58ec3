#include "cli/options.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <utility>

#include "cli/files.h"
#include "cli/installed_games.h"
#include "lang/text.h"

namespace nova::cli {
namespace {

using Action = Options::Action;

constexpr auto kPathFlags = std::to_array<std::pair<std::string_view, std::string Options::*>>({
    {"--input", &Options::input},
    {"--trace", &Options::trace},
    {"--screenshot", &Options::screenshot},
    {"--wav", &Options::wav},
    {"--save-state", &Options::saveState},
    {"--load-state", &Options::loadState},
    {"--replay", &Options::replay},
});

/// Those that take a program.
constexpr auto kActions = std::to_array<std::pair<std::string_view, Action>>({
    {"run", Action::Run},
    {"check", Action::Check},
    {"lab", Action::Lab},
    {"serve", Action::Serve},
    {"escape", Action::Escape},
    {"pattern", Action::Pattern},
    {"route", Action::Route},
});

bool isDate(std::string_view text) {
    if (text.size() != 10 || text[4] != '-' || text[7] != '-') return false;
    const auto year = parseWholeNumber(text.substr(0, 4));
    const auto month = parseWholeNumber(text.substr(5, 2));
    const auto day = parseWholeNumber(text.substr(8, 2));
    return year && month && day &&
           (std::chrono::year(static_cast<int>(*year)) / std::chrono::month(*month) /
            std::chrono::day(*day))
               .ok();
}

/// Gives what is wrong, or an empty string.
std::string setFlag(Options& options, const std::string& flag, std::string_view value) {
    if (options.action == Action::Lab) return options.lab.set(flag, value);
    if (options.searches()) {
        if (const auto problem = setSearchFlag(options, flag, value)) return *problem;
    }
    const auto wanted = [&](const char* what) { return flagNeeds(flag, what, value); };
    for (const auto& [name, path] : kPathFlags) {
        if (name != flag) continue;
        options.*path = value;
        return value.empty() || value.starts_with("--") ? wanted("a file name") : "";
    }
    if (flag == "--speed") {
        options.speed = value == "original" ? Speed::Original : Speed::Full;
        return value == "original" || value == "full" ? "" : wanted("original or full");
    }
    if (flag == "--today") {
        options.today = value;
        return isDate(value) ? "" : wanted("a date such as 2027-01-31");
    }
    if (flag != "--frames" && flag != "--seed") return "there is no option " + flag;
    const std::optional<std::uint32_t> number = parseWholeNumber(value);
    if (!number) return wanted("a whole number from 0 to 4294967295");
    if (flag == "--frames") {
        options.frames = number;
    } else {
        options.seed = *number;
    }
    return {};
}

std::string parseInto(Options& options, std::span<const std::string_view> arguments,
                      const std::string& gamesFolder) {
    if (arguments.empty()) return "say what to do";
    const std::string action(arguments.front());
    if (action == "help" ||
        std::ranges::count(arguments, "--help") + std::ranges::count(arguments, "-h") > 0) {
        return {};
    }
    if (action == "--version" || action == "reference") {
        options.action = action == "reference" ? Action::Reference : Action::Version;
        return arguments.size() == 1 ? "" : action + " takes no arguments";
    }
    const auto known = std::ranges::find(kActions, action, [](auto& row) { return row.first; });
    if (known == kActions.end()) return "there is no command \"" + action + "\"";
    options.action = known->second;

    for (std::size_t i = 1; i < arguments.size(); ++i) {
        std::string_view value = arguments[i];
        if (!value.starts_with('-')) {
            if (!options.program.empty()) return action + " takes one program";
            options.program = findProgram(std::string(value), gamesFolder);
            continue;
        }
        if (options.action == Action::Check || options.action == Action::Serve)
            return action + " takes no options";
        const bool isJoined = value.find('=') != std::string_view::npos;
        const std::string flag(takeUntil(value, '='));
        if (!isJoined && i + 1 < arguments.size()) value = arguments[++i];
        if (std::string problem = setFlag(options, flag, value); !problem.empty()) return problem;
    }
    if (!options.replay.empty() && !(options.loadState.empty() && options.input.empty())) {
        return "a replay has its own start and input, so it takes no --load-state or --input";
    }
    if (!options.today.empty() && !(options.loadState.empty() && options.replay.empty()))
        return "a save or a replay has its own date, so it takes no --today";
    if (options.program.empty() && options.loadState.empty() && options.replay.empty())
        return action + " needs a program's file name";
    if (options.searches()) return searchProblem(options);
    return options.action == Action::Lab ? options.lab.problem() : "";
}

}  // namespace

std::string flagNeeds(const std::string& flag, const std::string& what, std::string_view given) {
    return flag + " needs " + what + (given.empty() ? "" : ", not \"" + std::string(given) + "\"");
}

std::string_view usage() {
    return R"(Usage: nova run FILE [OPTION...]   run a BASIC program, as fast as it will go
       nova check FILE             report its faults without running it
       nova lab FILE --games N     let the game's bot play, and measure how it does
       nova serve FILE             take a line of JSON at a time, and answer with one
       nova escape FILE OPTION...  find the last way out of a run's first death
       nova pattern FILE OPTION... find a route that clears a level, and that a person can follow
       nova route FILE OPTION...   write patterns as DATA, for a game that shows them
       nova reference              print the command reference, as Markdown
       nova --version

Once nova is installed, FILE may also be a game's name, as in: nova run arcade --frames 600

Options of run:
  --frames N             run through frame N, even after END (default: to the program's end)
  --seed N               the first seed of RND (default: 1)
  --speed original       about 100 statements a frame, for programs timed by delay loops
  --today YYYY-MM-DD     the date that RECALL$("today") gives (default: none)
  --input FILE           buttons and keys: lines of "FRAME BUTTON..." or "FRAME type TEXT"
  --trace FILE           write the program's probes, a line of JSON for each frame
  --screenshot FILE.png  write the last frame
  --wav FILE.wav         write the sound
  --save-state FILE      write the console's state after the last frame
  --load-state FILE      go on from a save, which has its own source, seed and speed
  --replay FILE          play a replay from the page, and check that it ends as it did

Options of lab:
  --games N              how many games to play, each with a seed of its own
  --seed N               the first game's seed (default: 1)
  --bot NAME|FILE        greedy, demo, expert or your own (default: the one that the game includes)
  --against NAME|FILE    another bot, or another version of the game, to play the same seeds
  --level N              the level at which each game starts (default: 1)
  --frames N             stop a game that lasts this long (default: 216000, an hour of play)
  --jobs N               how many games to play at once (default: one for each core)
  --json FILE            write every game's result, and the statistics
  --replays FOLDER       write a replay of each game, for nova run --replay

Options of escape, pattern and route:
  --input FILE           the run, the moves that start a game, or a pattern (route takes several)
  --out FILE             the file to write. If nothing is found, the exit status is 1
  --seed N               the first seed of RND (default: 1)
  --replay FILE          for escape, in place of FILE and --input
  --width N              for pattern: how many routes to follow at once (default: 200)

What the program prints goes to standard output, and standard input answers INPUT.
Exit status: 0, or 1 for a BASIC error, or 2 for a wrong call or a file that cannot be used.
)";
}

std::optional<Options> parseOptions(std::span<const std::string_view> arguments,
                                    const std::string& gamesFolder) {
    Options options;
    const std::string problem = parseInto(options, arguments, gamesFolder);
    if (problem.empty()) return options;
    complain(problem + ". See nova --help.");
    return std::nullopt;
}

std::optional<std::uint32_t> parseWholeNumber(std::string_view text) {
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace nova::cli
