#include "cli/actions.h"

#include "cli/files.h"
#include "cli/input_script.h"
#include "cli/recorder.h"
#include "debug/probes.h"
#include "lang/source/charset.h"
#include "lang/source/decoding.h"

namespace nova::cli {
namespace {

using Status = Console::Status;

Compilation load(const std::string& path) {
    const std::optional<std::string> bytes = readFileOrComplain(path);
    return bytes ? compileProgram(path, *bytes, readFile) : Compilation{.isUnreadable = true};
}

void report(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) writeTo(stderr, diagnostic.report());
}

bool readScript(const std::string& path, InputScript& script) {
    if (path.empty()) return true;
    const std::optional<std::string> bytes = readFileOrComplain(path);
    if (!bytes) return false;
    const std::optional<Diagnostic> problem = script.read(path, *bytes);
    if (problem) report({*problem});
    return !problem;
}

/// Answers a waiting INPUT from standard input, unless the script is about to. False if no answer
/// will ever come.
bool answer(Console& console, const InputScript& script) {
    if (console.hasQueuedKeys() || script.hasMoreTyping()) return true;
    if (console.isMidLine() && !script.isFinished()) return true;
    std::fflush(stdout);
    const std::optional<std::string> line = readInputLine();
    if (line) console.reply(toConsoleText(decodeText(*line).value_or(*line)));
    return line.has_value();
}

}  // namespace

int runProgram(const Options& options) {
    const Compilation compiled = load(options.program);
    if (!compiled.program) {
        report(compiled.diagnostics);
        return compiled.isUnreadable ? kWrongCall : kBasicError;
    }
    report(compiled.skippedLines);
    InputScript script;
    Recorder recorder;
    if (!readScript(options.input, script) || !recorder.open(options)) return kWrongCall;

    Console console(compiled.program, {.seed = options.seed, .speed = options.speed});
    while (!options.frames || console.frame() < *options.frames) {
        const bool goesOn = console.status() == Status::AwaitingLine
                                ? answer(console, script)
                                : console.status() == Status::Running;
        if (console.status() == Status::Failed || (!goesOn && !options.frames)) break;
        console.step(script.inputFor(console.frame() + 1));
        recorder.record(console);
    }

    const bool isWritten = recorder.finish(console);
    if (const std::optional<Diagnostic>& fault = console.fault()) {
        writeTo(stderr, "\n" + fault->report());
    }
    if (!isWritten) return kWrongCall;
    return console.fault() ? kBasicError : kSuccess;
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
