#include <cerrno>
#include <cstring>
#include <utility>

#include "cli/decoding.h"
#include "cli/files.h"
#include "console/save/save.h"
#include "library/state.h"

namespace nova::v1 {
namespace {

Console wrap(nova::Console machine) {
    return Console(std::make_unique<Console::State>(std::move(machine)));
}

Loaded start(const Compilation& compiled, const Options& options) {
    Loaded loaded;
    for (const Diagnostic& diagnostic : compiled.diagnostics) loaded.report += diagnostic.report();
    if (!compiled.program) return loaded;
    loaded.console = wrap(nova::Console(
        compiled.program,
        {.seed = options.seed,
         .speed = options.originalSpeed ? Speed::Original : Speed::Full,
         .stored = {options.stored.begin(), options.stored.end()},
         .storedStrings = {options.storedStrings.begin(), options.storedStrings.end()}}));
    return loaded;
}

}  // namespace

Loaded loadText(std::string_view source, const Options& options, const FileReader& readInclude) {
    const auto readText = [&readInclude](const std::string& path) {
        const std::optional<std::string> bytes = readInclude ? readInclude(path) : std::nullopt;
        return bytes ? std::optional(cli::decodeFile(*bytes)) : std::nullopt;
    };
    return start(compileProgram("program.bas", cli::decodeFile(source), readText), options);
}

Loaded loadFile(const std::string& path, const Options& options) {
    const std::optional<std::string> text = cli::readText(path);
    if (text) return start(compileProgram(path, *text, cli::readText), options);
    const std::string reason = std::strerror(errno);
    return {.report = path + ": error: " + reason + "\n"};
}

Loaded loadSave(std::string_view bytes) {
    save::Loaded<nova::Console> saved = save::readSave(bytes);
    if (!saved.value) return {.report = saved.problem + "\n"};
    return {.console = wrap(std::move(*saved.value))};
}

}  // namespace nova::v1
