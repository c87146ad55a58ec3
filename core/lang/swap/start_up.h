#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lang/swap/comparison.h"
#include "lang/swap/variables.h"

namespace nova::swap {

/// An assignment to be run once after a swap, with appendEdit.
struct Setting {
    std::string statement;
    std::optional<std::uint32_t> routine;
    Note otherwise;  // in case it fails
};

/// Start-up code is what a running program has left behind for good, so a change to it would not
/// be seen. This makes up for the changes whose effect is certain, and notes the others.
///
/// `snapshot` is in the terms of the new program, and gains the arrays and DEF FNs that it lacks.
[[nodiscard]] std::vector<Setting> catchUpWithStart(const Comparison& comparison,
                                                    Snapshot& snapshot, std::vector<Note>& notes);

}  // namespace nova::swap
