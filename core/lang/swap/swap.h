#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lang/swap/start_up.h"

/// Puts changed code under a running program. docs/make/editor.md has the rules.
///
/// The VM is described in its source's terms, as for a save. That description is translated from
/// the old source to the new, and restored there.
namespace nova::swap {

struct Swap {
    /// Nothing if the program cannot go on in the new code, and then `refusal` says why.
    std::optional<Vm> vm;
    std::string refusal;
    std::vector<Setting> settings;
    std::vector<Note> notes;
};

/// `vm` must be between two frames, and running or at an INPUT.
[[nodiscard]] Swap swapProgram(const Vm& vm, const std::shared_ptr<const Program>& program);

}  // namespace nova::swap
