#include "cli/loading.h"

#include <optional>

#include "cli/decoding.h"
#include "cli/files.h"
#include "cli/options.h"
#include "console/vocabulary.h"

namespace nova::cli {

Compilation load(const std::string& path) {
    const std::optional<std::string> bytes = readFileOrComplain(path);
    return bytes ? compileProgram(path, decodeFile(*bytes), readText)
                 : Compilation{.isUnreadable = true};
}

void report(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) writeTo(stderr, diagnostic.report());
}

int reportFailure(const Compilation& compiled) {
    report(compiled.diagnostics);
    return compiled.isUnreadable ? kWrongCall : kBasicError;
}

bool readScript(const std::string& path, InputScript& script) {
    if (path.empty()) return true;
    const std::optional<std::string> bytes = readFileOrComplain(path);
    if (!bytes) return false;
    const std::optional<Diagnostic> problem = script.read(path, decodeFile(*bytes));
    if (problem) report({*problem});
    return !problem;
}

}  // namespace nova::cli
