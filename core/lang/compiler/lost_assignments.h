#pragma once

#include <cstddef>
#include <span>

#include "lang/compiler/emitter.h"

namespace nova {

/// A run of a program's statements, with both its ends.
struct StatementRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// Warns if the routine just compiled assigns this by-value parameter and never reads it again, as
/// its author then expects the caller to see the change. `loops` are the routine's outermost ones.
void warnOfLostAssignment(Emitter& emitter, const Symbol& parameter,
                          std::span<const StatementRange> loops);

}  // namespace nova
