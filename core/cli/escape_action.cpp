#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "cli/actions.h"
#include "cli/files.h"
#include "cli/input_script.h"
#include "cli/input_writer.h"
#include "cli/loading.h"
#include "cli/search_output.h"
#include "console/save/replay.h"
#include "debug/game_probes.h"
#include "debug/marks.h"
#include "debug/timeline.h"
#include "lang/vm/snapshot.h"
#include "search/escape.h"

namespace nova::cli {
namespace {

/// The longest that it waits for a death: after the last input, and in all.
constexpr std::uint32_t kMostIdleFrames = 10 * 60 * 60;
constexpr std::uint32_t kMostFrames = 1'000'000;

/// A run, as far as its first death.
struct Life {
    InputLog inputs;
    std::optional<search::LastMoments> lastMoments;  // nothing if nobody died
};

Life playToDeath(Console console, InputScript script, std::uint32_t mostFrames) {
    Life life;
    debug::Timeline timeline(console);
    debug::MarkLog marks;
    marks.continueFrom(console);
    std::uint32_t idleFrames = 0;
    for (std::uint32_t frames = 0; frames < mostFrames && idleFrames < kMostIdleFrames; ++frames) {
        const Input input = script.inputFor(console.frame() + 1);
        console.step(input);
        life.inputs.add(console.frame(), input);
        timeline.record(input, console);
        marks.observe(console);
        if (const auto death = search::latestDeath(marks.marks(), console.frame())) {
            life.lastMoments.emplace(timeline, *death);
            break;
        }
        marks.dropBefore(console.frame());
        if (console.fault() || console.hasJustEnded()) break;
        if (script.isFinished()) ++idleFrames;
    }
    if (console.fault()) report({*console.fault()});
    return life;
}

std::string accountOf(const search::EscapeSearch& search) {
    const debug::Catch caught = debug::Catch::of(search.probesAtDeath());
    std::string text = caught.title.empty() ? "The first death is" : "Caught by " + caught.title;
    text += " in frame " + std::to_string(search.past().deathFrame()) + ".";
    if (!caught.reason.empty()) text += " " + caught.reason;
    return text;
}

/// What to give `nova run` with the file, so that it starts where the search did.
std::string startOf(const Console& start) {
    const std::string frame = std::to_string(start.frame());
    if (start.frame() == 0) return "--seed " + std::to_string(takeSnapshot(start.vm()).seed);
    return "--load-state S, after nova run --replay REPLAY --frames " + frame + " --save-state S";
}

int escapeFrom(const Console& start, InputScript script, std::uint32_t mostFrames,
               const Options& options) {
    if (wouldWriteOver(options, *start.vm().program(), {options.input, options.replay}))
        return kWrongCall;
    Output file(options.search.out);
    if (!file.open()) return kWrongCall;
    auto [inputs, lastMoments] = playToDeath(start, std::move(script), mostFrames);
    if (!lastMoments) {
        complain("nobody dies in this run: its probe values.phase never changes to \"dying\".");
        return kNothingFound;
    }
    search::EscapeSearch search(std::move(*lastMoments));
    while (!search.isDone()) search.advance();

    const std::uint32_t death = search.past().deathFrame();
    if (!search.escape()) {
        complain(accountOf(search) +
                 (search.isCertain() ? " There is no escape" : " The search found no escape") +
                 " from frame " + std::to_string(search.past().firstFrame()) + " or later.");
        return kNothingFound;
    }
    const std::uint32_t parting = search.escape()->partingFrame;
    const std::uint32_t safe = death + search::Escape::kFramesLived;
    inputs.trim(0, parting);
    for (const auto& [frame, input] : search.escape()->inputs.changes) {
        if (frame > parting) inputs.add(frame, input);
    }
    const std::string chance =
        std::string(search.isCertain() ? "The last chance" : "The latest chance found") +
        " was frame " + std::to_string(parting + 1) + ". These moves live through frame " +
        std::to_string(safe) + ".\n";
    return writeResult(
        file,
        "# " + chance + "# Run them with " + startOf(start) + "\n" + writeInputLines(inputs, safe),
        accountOf(search) + "\n" + chance);
}

/// It searches the run that the replay's input file gives, since that is what it will write.
int escapeFromReplay(const Options& options) {
    const std::optional<save::Replay> replay = loadSaved(options.replay, save::readReplay);
    if (!replay) return kWrongCall;
    const auto& [start, recording] = *replay;
    const std::uint32_t frames =
        std::min(kMostFrames, recording.lastFrame - std::min(recording.lastFrame, start.frame()));
    const std::string lines = (start.frame() == 0 ? writeStoreLines(start.storage()) : "") +
                              writeInputLines(recording.inputs, start.frame() + frames);
    InputScript script;
    if (const std::optional<Diagnostic> problem = script.read(options.replay, lines)) {
        report({*problem});
        return kWrongCall;
    }
    if (start.frame() > 0) static_cast<void>(script.inputFor(start.frame()));
    return escapeFrom(start, std::move(script), frames, options);
}

}  // namespace

int findEscape(const Options& options) {
    if (!options.replay.empty()) return escapeFromReplay(options);
    const Compilation compiled = load(options.program);
    if (!compiled.program) return reportFailure(compiled);
    InputScript script;
    if (!readScript(options.input, script)) return kWrongCall;
    return escapeFrom(Console(compiled.program, {.seed = options.seed}), std::move(script),
                      kMostFrames, options);
}

}  // namespace nova::cli
