#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "lang/program.h"

namespace nova::debug {

/// The names that lead to a probe, such as actors, blinky, decision, tile.
using ProbePath = std::vector<std::string>;

/// One line of a declaration, for one of the things that it names. See docs/make/probes.md.
struct ProbeText {
    ProbePath path;
    std::vector<std::string> expressions;  // one gives a value, more a list, and none an object
    std::optional<std::string> array;      // then the expressions are its first and last index
    std::vector<std::string> names;        // AS: what the values 0, 1, 2... are called
    std::optional<std::string> condition;  // IF
    bool isNullOtherwise = false;          // ELSE NULL, in place of being left out
    Location at;
};

struct ProbeProblem {
    std::string hint;
    Location at;
};

inline constexpr std::size_t kMostProbeExpressions = 2000;
/// A declaration that names several things counts once for each of them.
inline constexpr std::size_t kMostProbeBytes = 250'000;

/// Reads a program's annotations. A bad one is reported and passed over.
[[nodiscard]] std::vector<ProbeText> parseProbes(const std::vector<Annotation>& annotations,
                                                 std::vector<ProbeProblem>& problems);

}  // namespace nova::debug
