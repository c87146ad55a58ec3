#pragma once

#include <cstdint>
#include <string>

namespace nova {

enum class Severity : std::uint8_t { Warning, Error };

/// A fault or a warning, with all that a host needs to show it. Text is UTF-8.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string message;  // "Syntax Error in line 20"
    std::string hint;
    std::string file;
    std::uint32_t line = 0;    // of the file, from 1; 0 when it concerns the whole file
    std::uint32_t column = 0;  // in characters, from 1
    std::string sourceLine;

    /// In a compiler's manner: place and message, the source line with a caret, and the hint.
    [[nodiscard]] std::string report() const;
};

}  // namespace nova
