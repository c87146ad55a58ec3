#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/actions.h"
#include "cli/files.h"
#include "cli/input_script.h"
#include "cli/input_writer.h"
#include "cli/loading.h"
#include "cli/search_output.h"
#include "debug/game_probes.h"
#include "debug/probes.h"
#include "search/pattern.h"
#include "search/route.h"

namespace nova::cli {
namespace {

/// The longest that an input file may take to begin play, and then to clear the level.
constexpr std::uint32_t kMostOpeningFrames = 60 * 60;
constexpr std::uint32_t kMostFrames = 10 * 60 * 60;
/// A pattern's first direction is held from this long before play.
constexpr std::uint32_t kFramesOfReadiness = 30;

std::optional<InputLog> readInputs(const std::string& path) {
    InputScript script;
    if (!readScript(path, script)) return std::nullopt;
    InputLog inputs;
    for (std::uint32_t frame = 1; frame <= kMostFrames; ++frame)
        inputs.add(frame, script.inputFor(frame));
    return inputs;
}

Console playedTo(std::uint32_t frame, Console console, const InputLog& inputs) {
    while (console.frame() < frame) console.step(inputs.at(console.frame() + 1));
    return console;
}

/// The frame after which a pattern takes over: shortly before play, and after any menu.
std::optional<std::uint32_t> findEndOfOpening(Console console, const InputLog& inputs) {
    debug::ProbeReader reader;
    std::string before;
    std::uint32_t changedAt = 0;
    while (console.frame() < kMostOpeningFrames) {
        console.step(inputs.at(console.frame() + 1));
        const std::uint32_t frame = console.frame();
        const std::string now = debug::phaseOf(reader.readInPlace(console));
        if (now == debug::phase::kPlay)
            return std::max({1U, changedAt, frame - std::min(frame, kFramesOfReadiness)});
        if (std::exchange(before, now) != now) changedAt = frame;
    }
    return std::nullopt;
}

std::string describe(const search::Pattern& pattern, const Console& cleared) {
    const debug::Reading values = debug::ProbeReader().read(cleared)["values"];
    const auto valueOf = [&](const std::string& name) {
        return values.has(name) ? ", " + name + " " + values[name].toJson() : "";
    };
    return "Cleared in frame " + std::to_string(pattern.clearedFrame) + " after " +
           std::to_string(pattern.presses.size()) + " presses" + valueOf("level") +
           valueOf("score") + ".\n";
}

std::string dataOf(const search::Route& route) {
    constexpr std::size_t kTurnsInLine = 3;
    std::string text = "DATA " + std::to_string(route.level) + ", " +
                       std::to_string(route.mapChecksum) + ", " +
                       std::to_string(route.turns.size());
    for (std::size_t i = 0; i < route.turns.size(); ++i) {
        const auto& [frame, tile, heading, placeSum] = route.turns[i];
        text += i % kTurnsInLine == 0 ? "\nDATA " : ",   ";
        for (const int number : {static_cast<int>(frame), tile.x, tile.y})
            text.append(std::to_string(number)).append(", ");
        text.append(search::nameOf(heading)).append(", ").append(std::to_string(placeSum));
    }
    return text + "\n";
}

}  // namespace

int findPattern(const Options& options) {
    const Compilation compiled = load(options.program);
    if (!compiled.program) return reportFailure(compiled);
    std::optional<InputLog> inputs = readInputs(options.input);
    // A pattern may replace the one whose opening it keeps.
    if (!inputs || wouldWriteOver(options, *compiled.program, {})) return kWrongCall;
    Output file(options.search.out);
    if (!file.open()) return kWrongCall;

    const Console off(compiled.program, {.seed = options.seed});
    const std::optional<std::uint32_t> opened = findEndOfOpening(off, *inputs);
    if (!opened) {
        complain(options.input +
                 " must start a game: in its first minute, the probe values.phase "
                 "never changes to \"play\".");
        return kNothingFound;
    }
    inputs->trim(0, *opened);
    const Console start = playedTo(*opened, off, *inputs);
    const debug::Reading probes = debug::ProbeReader().read(start);
    if (probes["board"]["map"].items.empty()) {
        complain("a pattern needs the probe board.map, which shows where the junctions are.");
        return kNothingFound;
    }

    const Input last = inputs->at(*opened);
    search::PatternSearch search(start, probes, last, options.search.width);
    while (!search.isDone()) search.advance();
    if (!search.best()) {
        complain("no route cleared the level. A greater --width tries more of them.");
        return kNothingFound;
    }
    const search::Pattern& pattern = *search.best();
    for (const auto& [frame, move] : pattern.presses)
        inputs->add(frame, search::holding(move, last));
    const std::string summary = describe(pattern, playedTo(pattern.clearedFrame, start, *inputs));
    return writeResult(file,
                       "# Found by nova pattern, with --width " +
                           std::to_string(options.search.width) + ".\n# " + summary +
                           writeInputLines(*inputs, pattern.clearedFrame),
                       summary);
}

int writeRoutes(const Options& options) {
    const Compilation compiled = load(options.program);
    if (!compiled.program) return reportFailure(compiled);
    // The program may include the file that this replaces, but is not that file.
    std::vector<std::string> kept = options.search.patterns;
    kept.push_back(options.program);
    if (wouldWriteOver(options, {}, kept)) return kWrongCall;

    std::string text =
        "' Written by `nova route`, and not by hand. Each route is its level, the checksum of its\n"
        "' map, and how many turns follow. A turn is the frame of play, the tile's x and y, the\n"
        "' new direction, and the sum of every actor's x and y. A level of 0 ends the list.\n\n"
        "Routes:\n";
    for (const std::string& path : options.search.patterns) {
        const std::optional<InputLog> inputs = readInputs(path);
        if (!inputs) return kWrongCall;
        const std::optional<search::Route> route = search::traceRoute(
            Console(compiled.program, {.seed = options.seed}), *inputs, kMostFrames);
        if (!route) {
            complain(path + " does not clear a level with its first life, within ten minutes.");
            return kNothingFound;
        }
        text += dataOf(*route) + "\n";
    }
    Output file(options.search.out);
    return file.open() ? writeResult(file, text + "DATA 0\n", "") : kWrongCall;
}

}  // namespace nova::cli
