#pragma once

#include <string_view>

#include "lang/syntax/token.h"

namespace nova {

/// Splits one line of the structured form into whole words, literals and symbols.
[[nodiscard]] LexedLine lexStructured(std::string_view line, Location at);

}  // namespace nova
