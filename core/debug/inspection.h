#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lang/vm/vm.h"

/// A running program in its source's own terms. Text is UTF-8.
namespace nova::debug {

struct StackFrame {
    std::string name;  // "MoveGhost", "GOSUB 2000", "FN A" or "main"
    Location at;       // the statement it has reached
};

/// The innermost first.
[[nodiscard]] std::vector<StackFrame> callStack(const Vm& vm);
[[nodiscard]] std::size_t callDepth(const Vm& vm);
/// The SUB or FUNCTION that is running.
[[nodiscard]] std::optional<std::uint32_t> currentRoutine(const Vm& vm);

/// A variable, or a part of one. It holds only until the VM next runs.
struct Variable {
    std::string label;       // "ghosts", "(2)", "x"
    std::string expression;  // "ghosts(2).x": can be watched and assigned
    std::string value;       // as BASIC would write it, or the type's name if it has parts
    std::uint32_t partCount = 0;

    // Where it is.
    TypeId type = kNumberType;
    Cells address;
    std::optional<std::uint32_t> numberedArray;
};

/// In alphabetical order.
[[nodiscard]] std::vector<Variable> globalVariables(const Vm& vm);
/// The parameters and locals of currentRoutine().
[[nodiscard]] std::vector<Variable> localVariables(const Vm& vm);
/// A field or an element. Elements are counted along the last index first.
[[nodiscard]] Variable partOf(const Vm& vm, const Variable& whole, std::uint32_t index);

/// As BASIC would write it, with a whole number in full; or the hint of a fault.
[[nodiscard]] std::string describe(const Vm::Answer& answer);

}  // namespace nova::debug
