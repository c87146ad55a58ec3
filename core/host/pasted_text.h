#pragma once

#include <string>

#include "console/console.h"

namespace nova::host {

/// Whether text that is pasted now should run as a file does: it is a structured program, as
/// opposed to a listing or things to type, and the console is at its prompt.
[[nodiscard]] bool isProgramToOpen(const std::string& text, const Console& console);

}  // namespace nova::host
