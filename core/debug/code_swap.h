#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "console/console.h"

namespace nova::debug {

struct SwapReport {
    /// Why the new code needs a restart. Nothing has changed then.
    std::optional<std::string> refusal;
    /// The parts of the change that do not take effect at once.
    std::vector<Diagnostic> notes;
};

/// Whether the console has a program under way, which swapCode() can try to keep going.
[[nodiscard]] bool isUnderWay(const Console& console);

/// Puts changed code under a console that is between two frames. docs/make/editor.md has the rules.
[[nodiscard]] SwapReport swapCode(Console& console, const std::shared_ptr<const Program>& program);

}  // namespace nova::debug
