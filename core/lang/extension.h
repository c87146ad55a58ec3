#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "lang/program.h"

/// Adds code to a copy of a compiled program. What was there keeps its place, so a VM that is
/// running the original can go on with the copy (Vm::adopt).
namespace nova {

/// Appends a line typed at the prompt, and returns where it starts.
[[nodiscard]] CodeIndex appendDirectLine(Program& program, const std::string& line);

/// Appends many such lines, in time that grows only with their length.
void appendDirectLines(Program& program, std::span<const std::string_view> lines);

/// Appends an expression in the program's source form. It must not change any state. With
/// `routine`, it can also name that routine's locals.
[[nodiscard]] Query appendQuery(Program& program, std::string_view expression,
                                std::optional<std::uint32_t> routine = std::nullopt);

/// Appends an assignment, a command or a call of a SUB, with which a debugger changes a program.
[[nodiscard]] Query appendEdit(Program& program, std::string_view statement,
                               std::optional<std::uint32_t> routine = std::nullopt);

}  // namespace nova
