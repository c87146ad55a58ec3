#pragma once

#include <map>
#include <optional>
#include <string>

#include "support/machine.h"
#include "support/repeated.h"

namespace nova::test {

using Files = std::map<std::string, std::string>;

/// Compiles main.bas, which may include `others`.
inline Compilation compiled(const std::string& source, const Files& others = {}) {
    return compileProgram("main.bas", source, [&](const std::string& path) {
        const auto found = others.find(path);
        return found == others.end() ? std::nullopt : std::optional(found->second);
    });
}

/// "main.bas:2:5 Syntax Error in line 20"
inline std::string headline(const Diagnostic& diagnostic) {
    return diagnostic.file + ":" + std::to_string(diagnostic.line) + ":" +
           std::to_string(diagnostic.column) + " " + diagnostic.message;
}

/// The error that keeps a program from starting, or else stops it.
inline std::optional<Diagnostic> errorOf(const std::string& source, const Files& others = {}) {
    const Compilation result = compiled(source, others);
    if (!result.program) return result.diagnostics.at(0);
    Machine machine{Console(result.program)};
    machine.finish();
    return machine.console().fault();
}

/// A program, and the diagnostic that it earns.
struct Mistake {
    std::string source;
    std::string placeAndMessage;  // "2:5 Syntax Error in line 20"
    std::string partOfHint;

    void check(const std::optional<Diagnostic>& found) const {
        INFO(source.substr(0, 200));
        CHECK((found ? headline(*found) : "nothing") == "main.bas:" + placeAndMessage);
        if (found) CHECK_MESSAGE(found->hint.find(partOfHint) != std::string::npos, found->hint);
    }
};

}  // namespace nova::test
