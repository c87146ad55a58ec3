#pragma once

#include <span>
#include <string>
#include <string_view>

#include "lang/command.h"
#include "lang/program.h"
#include "lang/syntax/token.h"

/// Guesses what was meant, from the slips of beginners and the habits of other languages. Each
/// function gives whole sentences, or nothing if it has no guess.
namespace nova {

/// For a syntax error at `tokens[position]`. The last of the tokens is an End.
[[nodiscard]] std::string adviceAt(std::span<const Token> tokens, std::size_t position,
                                   SourceForm form);

/// For a word of another language, in capitals.
[[nodiscard]] std::string_view adviceForForeignWord(std::string_view word, SourceForm form);

/// "Did you mean PRINT?", for a word that is nearly a keyword or a command.
[[nodiscard]] std::string adviceForMisspelling(std::string_view word, SourceForm form,
                                               const Vocabulary& vocabulary);

/// Whether one slip of a finger turns one name into the other.
[[nodiscard]] bool isNearMiss(std::string_view a, std::string_view b);

}  // namespace nova
