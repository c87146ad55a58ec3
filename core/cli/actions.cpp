#include "cli/actions.h"

#include <utility>

#include "cli/decoding.h"
#include "cli/files.h"
#include "cli/input_script.h"
#include "cli/loading.h"
#include "cli/recorder.h"
#include "console/save/replay.h"
#include "console/save/save.h"
#include "debug/probes.h"
#include "lang/source/charset.h"
#include "lang/source/cleaning.h"

namespace nova::cli {
namespace {

using Status = Console::Status;

/// Answers a waiting INPUT from standard input, unless the script is about to. False if no answer
/// will ever come.
bool answer(Console& console, const InputScript& script) {
    if (console.hasQueuedKeys() || script.hasMoreTyping()) return true;
    if (console.isMidLine() && !script.isFinished()) return true;
    std::fflush(stdout);
    const std::optional<std::string> line = readInputLine();
    if (line) console.reply(toConsoleText(cleanText(decodeFile(*line)).value_or(*line)));
    return line.has_value();
}

int finish(Recorder& recorder, const Console& console) {
    const bool isWritten = recorder.finish(console);
    if (const std::optional<Diagnostic>& fault = console.fault()) {
        writeTo(stderr, "\n" + fault->report());
    }
    if (!isWritten) return kWrongCall;
    return console.fault() ? kBasicError : kSuccess;
}

int runFrom(Console console, const Options& options) {
    InputScript script;
    Recorder recorder;
    if (!readScript(options.input, script) || !recorder.open(options, console)) return kWrongCall;
    // A loaded console has had the earlier input. Only the buttons still held carry over.
    if (console.frame() > 0) static_cast<void>(script.inputFor(console.frame()));

    while (!recorder.hasFailed() && (!options.frames || console.frame() < *options.frames)) {
        const bool goesOn = console.status() == Status::AwaitingLine
                                ? answer(console, script)
                                : console.status() == Status::Running;
        if (console.status() == Status::Failed || (!goesOn && !options.frames)) break;
        console.step(script.inputFor(console.frame() + 1));
        recorder.record(console);
    }
    return finish(recorder, console);
}

int runReplay(save::Replay replay, const Options& options) {
    auto& [console, recording] = replay;
    Recorder recorder;
    if (!recorder.open(options, console)) return kWrongCall;
    bool endsAsRecorded = true;
    while (!recorder.hasFailed() &&
           console.frame() < options.frames.value_or(recording.lastFrame)) {
        console.step(recording.inputOf(console.frame() + 1));
        recorder.record(console);
        if (console.frame() == recording.lastFrame) endsAsRecorded = recording.endsIn(console);
    }
    const int status = finish(recorder, console);
    if (endsAsRecorded) return status;
    complain(options.replay + ": This replay did not end in the state that was recorded.");
    return kWrongCall;
}

}  // namespace

int runProgram(const Options& options) {
    if (!options.replay.empty()) {
        std::optional<save::Replay> replay = loadSaved(options.replay, save::readReplay);
        return replay ? runReplay(std::move(*replay), options) : kWrongCall;
    }
    if (!options.loadState.empty()) {
        std::optional<Console> saved = loadSaved(options.loadState, save::readSave);
        return saved ? runFrom(std::move(*saved), options) : kWrongCall;
    }
    const Compilation compiled = load(options.program);
    if (!compiled.program) return reportFailure(compiled);
    ConsoleOptions setup{.seed = options.seed, .speed = options.speed};
    setup.storedStrings["today"] = options.today;
    return runFrom(Console(compiled.program, setup), options);
}

int checkProgram(const Options& options) {
    const Compilation compiled = load(options.program);
    report(compiled.diagnostics);
    if (compiled.program) {
        debug::ProbeReader probes;
        probes.prepare(compiled.program);
        report(probes.takeWarnings());
    }
    if (compiled.isUnreadable) return kWrongCall;
    return compiled.hasErrors() ? kBasicError : kSuccess;
}

}  // namespace nova::cli
