#pragma once

#include "debug/reading.h"
#include "lang/command.h"

namespace nova::host {

/// What the editor completes, colours and explains: the commands, the statements and the keywords.
[[nodiscard]] debug::Reading editorWords(const Vocabulary& vocabulary);

}  // namespace nova::host
