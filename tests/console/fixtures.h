#pragma once

#include <string>

#include "support/machine.h"
#include "video/compositor.h"

namespace nova::test {

/// A console that has been switched on with no program, and is waiting for a line.
inline Machine atPrompt() {
    Machine machine{Console()};
    machine.step();
    return machine;
}

/// Types a line and Enter, and gives what is printed after its echo, until the console next waits.
inline std::string enter(Machine& machine, const std::string& keys) {
    const std::size_t known = machine.output().size();
    machine.step({.keys = keys + key::kEnter});
    const std::string& output = machine.finish();
    return output.substr(output.find('\n', known) + 1);
}

/// A console that has run one line of BASIC to its end.
inline Machine after(const std::string& line) {
    Machine machine("10 " + line);
    machine.finish();
    REQUIRE_MESSAGE(machine.faultReport() == "", line);
    return machine;
}

inline std::string printedBy(const std::string& line) {
    return after(line).output();
}

/// The name of the error that one line of BASIC gives, or "".
inline std::string errorOf(const std::string& line) {
    Machine machine("10 " + line);
    machine.run(2);
    const std::optional<Diagnostic>& fault = machine.console().fault();
    return fault ? fault->message.substr(0, fault->message.find(" Error")) : "";
}

inline video::Picture pictureOf(const Console& console) {
    video::Picture picture;
    video::compose(console.video(), picture);
    return picture;
}

}  // namespace nova::test
