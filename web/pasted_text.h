#pragma once

#include <string>

namespace nova::web {

/// Whether pasted text is a structured program, as opposed to a listing or things to type.
[[nodiscard]] bool isStructuredProgram(const std::string& text);

}  // namespace nova::web
