#pragma once

#include <doctest/doctest.h>

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "cli/files.h"
#include "console/console.h"
#include "debug/probes.h"
#include "lang/extension.h"

namespace nova::test {

/// A file of the project, by its path from the root.
inline std::string readProjectFile(const std::string& path) {
    const std::optional<std::string> bytes = cli::readFile(path);
    REQUIRE_MESSAGE(bytes.has_value(), "cannot read ", path);
    return *bytes;
}

inline std::string reportOf(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += diagnostic.report();
    return text;
}

/// Includes are relative to `name`, which is a path from the project's root.
inline std::shared_ptr<const Program> compileOrFail(const std::string& source,
                                                    const std::string& name = "test.bas") {
    const Compilation compiled = compileProgram(name, source, cli::readFile);
    REQUIRE_MESSAGE(compiled.program != nullptr, reportOf(compiled.diagnostics));
    return compiled.program;
}

/// A console with the conveniences that tests want. Like a console, it can be copied.
class Machine {
public:
    explicit Machine(Console console) : console_(std::move(console)) {}
    explicit Machine(const std::string& source, const ConsoleOptions& options = {})
        : console_(compileOrFail(source), options) {}
    static Machine fromFile(const std::string& path, const ConsoleOptions& options = {}) {
        return Machine(Console(compileOrFail(readProjectFile(path), path), options));
    }

    void step(const Input& input = {}) {
        console_.step(input);
        for (const char c : console_.printed()) {
            if (c == '\n' && output_.ends_with('\r')) output_.pop_back();
            output_ += c;
        }
    }

    void run(int frames, const Input& input = {}) {
        for (int i = 0; i < frames; ++i) step(input);
    }

    /// Steps until `isDone()`, and returns how many frames that took.
    int runUntil(const auto& isDone, int mostFrames, const Input& input = {}) {
        int frames = 0;
        for (; frames < mostFrames && !isDone(); ++frames) step(input);
        REQUIRE_MESSAGE(isDone(), "not after ", mostFrames, " frames. ", faultReport());
        return frames;
    }

    /// Runs until the program stops or asks for a line, and returns all it has printed.
    const std::string& finish(int mostFrames = 2000) {
        step();
        runUntil([this] { return console_.status() != Console::Status::Running; }, mostFrames);
        return output_;
    }

    /// The value of a BASIC expression, such as "ghosts(2).x". For many frames, probes are quicker.
    [[nodiscard]] float number(const std::string& expression) const {
        Console copy = console_;
        const Vm::Answer answer = ask(copy, expression, appendQuery);
        REQUIRE_MESSAGE(std::holds_alternative<float>(answer), expression, " is a string");
        return std::get<float>(answer);
    }

    /// Runs an assignment, a command or a call of a SUB, between two frames.
    void perform(const std::string& statement) { ask(console_, statement, appendEdit); }

    /// Reads the probes, none of which may give a warning.
    [[nodiscard]] debug::Reading probes() const {
        debug::Reading reading = reader_->read(console_);
        const std::vector<Diagnostic> warnings = reader_->takeWarnings();
        if (!warnings.empty()) FAIL(reportOf(warnings));
        return reading;
    }

    /// All that has been printed, with LF for each CR LF.
    [[nodiscard]] const std::string& output() const { return output_; }
    /// A row of the text screen, without the spaces at its end.
    [[nodiscard]] std::string row(int index) const {
        return console_.video().text().textOfRows(index);
    }
    [[nodiscard]] std::string faultReport() const {
        return console_.fault() ? console_.fault()->report() : "";
    }
    [[nodiscard]] Console& console() { return console_; }
    [[nodiscard]] const Console& console() const { return console_; }

private:
    static Vm::Answer ask(Console& console, const std::string& text,
                          decltype(appendQuery)& append) {
        auto extended = std::make_shared<Program>(*console.vm().program());
        const Query query = append(*extended, text, std::nullopt);
        console.adopt(std::move(extended));
        Vm::Answer answer = console.evaluate(query);
        if (const Fault* fault = std::get_if<Fault>(&answer)) FAIL(text, ": ", fault->hint);
        return answer;
    }

    Console console_;
    std::string output_;
    std::shared_ptr<debug::ProbeReader> reader_ = std::make_shared<debug::ProbeReader>();
};

/// All that a program prints, error message included.
inline std::string outputOf(const std::string& source) {
    return Machine(source).finish();
}

}  // namespace nova::test
