#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/source/source.h"

namespace nova {

struct Token {
    enum class Kind : std::uint8_t {
        End,  // of the line
        Number,
        String,
        Name,
        Keyword,
        Symbol,
        Data,  // all the items after DATA
    };

    Kind kind = Kind::End;
    /// Words are in capitals. A String or Data is console text.
    std::string text;
    std::string spelling;  // of a name or a string, as written; of an End, the line's comment
    double number = 0;
    Location at;

    /// True for this keyword or symbol.
    [[nodiscard]] bool is(std::string_view word) const {
        // The first character settles most cases, without a call.
        return (kind == Kind::Keyword || kind == Kind::Symbol) && text[0] == word[0] &&
               text == word;
    }
};

struct LexedLine {
    std::vector<Token> tokens;
    std::string listed;                  // as LIST shows it, in the numbered form
    std::optional<std::size_t> comment;  // where the text of its comment starts
};

}  // namespace nova
