#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "debug/probe_syntax.h"
#include "lang/vm/vm.h"

namespace nova::debug {

/// One line of a probe's declaration, compiled. It owns the rules for IF, AS and ranges. Whoever
/// uses it runs its queries, and so decides on which console that happens and what it may cost.
struct CompiledProbe {
    static constexpr int kMostElements = 4096;

    enum class Presence : std::uint8_t { Present, Null, LeftOut };

    /// Where the array of a range such as `row$(1 TO n)` lies in the VM's memory.
    struct ArrayPlace {
        Cells address;
        Cells stride;
        TypeId elementType = kNumberType;
        Bounds bounds;
    };
    /// Some of that array's elements, counted from 0.
    struct Range {
        std::uint32_t start = 0;
        std::uint32_t count = 0;
    };

    ProbeText text;
    std::vector<Query> values;  // one for each of text.expressions
    std::optional<Query> condition;
    std::optional<ArrayPlace> array;  // nothing if text.array names no suitable array

    /// A switch has only a condition, which applies to the probes that are nested under it.
    [[nodiscard]] bool isSwitch() const { return values.empty(); }
    /// What becomes of the probe when its condition gives this answer.
    [[nodiscard]] Presence presenceGiven(const Vm::Answer& answer) const;
    /// The name that AS gives to a number, or null if the list has no such place.
    [[nodiscard]] const std::string* nameOf(double number) const;

    // These two need `array`.

    /// Nothing if the range reaches outside the array, or has more than kMostElements.
    [[nodiscard]] std::optional<Range> rangeBetween(double first, double last) const;
    [[nodiscard]] Vm::Answer elementAt(const Vm& vm, std::uint32_t index) const;
};

/// Says whether a probe is wanted, by its path.
using ProbeFilter = bool (*)(const ProbePath& path);

/// A program's probes, compiled into a copy of that program.
struct CompiledProbes {
    /// A console must run this program, or adopt it, before it can answer the probes' queries.
    std::shared_ptr<const Program> program;
    std::vector<CompiledProbe> probes;  // in the order declared
    std::vector<ProbeProblem> problems;

    /// The lines that give this path a value. Of those that are not left out, the last one counts.
    [[nodiscard]] std::vector<CompiledProbe> declarationsOf(const ProbePath& path) const;
};

/// With a filter, it compiles only the probes that are wanted, and the switches.
[[nodiscard]] CompiledProbes compileProbes(const std::shared_ptr<const Program>& program,
                                           ProbeFilter isWanted = nullptr);

}  // namespace nova::debug
