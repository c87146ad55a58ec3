#pragma once

#include <string_view>

#include "lang/command.h"
#include "lang/syntax/token.h"

namespace nova {

/// Splits a numbered line's text as the original machine does: keywords first, wherever they are,
/// then names and numbers from what is left, ignoring spaces. MOD between two values is a
/// keyword, unless the program `ownsMod` as a name.
[[nodiscard]] LexedLine lexNumbered(std::string_view line, Location at,
                                    const Vocabulary& vocabulary, bool ownsMod = false);

}  // namespace nova
