#pragma once

#include <string>

#include "lang/command.h"

namespace nova {

/// The ranges of its whole-number arguments, as a manual writes them: "x, y: 0 to 255".
[[nodiscard]] std::string rangesOf(const CommandForm& form);

}  // namespace nova
