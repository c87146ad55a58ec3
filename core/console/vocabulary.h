#pragma once

#include <string>
#include <string_view>

#include "lang/compile.h"

namespace nova {

/// Every command of the console.
[[nodiscard]] const Vocabulary& consoleVocabulary();

/// Compiles a file for the console. `name` appears in messages, and includes are relative to it.
[[nodiscard]] Compilation compileProgram(const std::string& name, std::string_view bytes,
                                         const FileReader& readFile = {});

}  // namespace nova
