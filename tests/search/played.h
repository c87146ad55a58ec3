#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "cli/input_script.h"
#include "console/input_log.h"
#include "debug/probes.h"
#include "support/machine.h"

namespace nova::test {

inline InputLog inputsOf(const std::string& text, std::uint32_t lastFrame) {
    cli::InputScript script;
    REQUIRE_FALSE(script.read("input.txt", text).has_value());
    InputLog inputs;
    for (std::uint32_t frame = 1; frame <= lastFrame; ++frame)
        inputs.add(frame, script.inputFor(frame));
    return inputs;
}

/// Reads `values.phase` alone, from consoles that are only ever given to it.
class PhaseReader {
public:
    std::string of(Console& console) {
        return reader_.readInPlace(console)["values"]["phase"].text;
    }

private:
    debug::ProbeReader reader_{
        [](const std::vector<std::string>& path) { return path.back() == "phase"; }};
};

}  // namespace nova::test
