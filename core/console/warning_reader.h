#pragma once

#include <cstddef>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "lang/vm/vm.h"

namespace nova {

/// Gives each warning about a run once: the compiler's when the program starts, and a command's
/// when it happens. It stands outside the console, so a rewind does not bring them back.
class WarningReader {
public:
    /// Those that are new. It is cheap enough for every frame.
    [[nodiscard]] std::vector<Diagnostic> take(const Vm& vm);

private:
    std::shared_ptr<const Program> program_;
    std::size_t commandWarnings_ = 0;
    std::set<std::string> given_;
};

}  // namespace nova
