#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lang/program.h"
#include "lang/syntax/token.h"

namespace nova::swap {

/// An index into Program::statements, and so into an Outline.
using StatementIndex = std::uint32_t;

/// A compiled statement, as it was written.
struct Statement {
    Location at;
    std::optional<std::uint32_t> routine;
    /// Without a leading LET or CALL. An IF ends at its THEN. Code that a debugger or the prompt
    /// has added has none, and nor has the program's end.
    std::vector<Token> tokens;
    /// The same for statements that differ only in spaces, letter case and comments.
    std::string text;
    /// What stays the same when it is changed a little: its first word, and a FOR's variable.
    std::string role;
    /// If it is an assignment, its source, in a form that appendEdit takes.
    std::string assignment;

    [[nodiscard]] bool startsWith(std::string_view word) const {
        return !tokens.empty() && tokens.front().is(word);
    }
};

using Outline = std::vector<Statement>;

[[nodiscard]] Outline outlineOf(const Program& program);

/// What the name at `statement.tokens[index]` stands for, or null if it is none of the program's.
[[nodiscard]] const Symbol* symbolAt(const Program& program, const Statement& statement,
                                     std::size_t index);

[[nodiscard]] inline StatementIndex statementAt(const Program& program, CodeIndex index) {
    return static_cast<StatementIndex>(program.code[index].statement);
}

}  // namespace nova::swap
