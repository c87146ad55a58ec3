#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "console/console.h"
#include "debug/probe_syntax.h"
#include "lab/json.h"

namespace nova::lab {

using debug::ProbePath;
/// The probes that a request asks for. In these paths, "*" stands for any name.
using Choice = std::vector<ProbePath>;

/// One line that a Server is sent.
struct Request {
    enum class Verb : std::uint8_t { Reset, Step, Read, Copy, Restore, Forget };
    static constexpr std::uint32_t kMostFrames = 100'000;
    static constexpr std::size_t kMostKeys = 255;
    static constexpr std::size_t kMostChosen = 256;

    Verb verb = Verb::Read;
    ConsoleOptions options;  // of a reset
    Input input;             // of a step
    std::uint32_t frames = 1;
    std::uint32_t copy = 0;
    std::optional<Choice> probes;
};

/// The request, or what is wrong with it.
[[nodiscard]] std::variant<Request, std::string> parseRequest(std::string_view line);

}  // namespace nova::lab
