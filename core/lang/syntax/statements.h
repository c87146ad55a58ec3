#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// The language's own statements, as opposed to the commands of a vocabulary. The lexers reserve
/// their keywords, the editor shows their help, and a test holds the language guide to them.
namespace nova::words {

enum class Forms : std::uint8_t { Both, Numbered, Structured };

struct StatementHelp {
    Forms forms;
    std::string_view keywords;  // that begin it or one of its parts, with spaces between them
    std::string_view usage;
    std::string_view help;
    /// Words that came after the first release are not, and give way to a program's own names.
    bool isReserved = true;

    /// Calls `visit` with each of the keywords.
    constexpr void forEachKeyword(const auto& visit) const {
        for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
            end = keywords.find(' ', start);
            visit(keywords.substr(start, end - start));
        }
    }
};

inline constexpr auto kStatements = std::to_array<StatementHelp>({
    {Forms::Both, "LET", "v = x, LET v = x", "assigns"},
    {Forms::Both, "INC DEC", "INC v, ..., DEC v, ...", "adds or subtracts 1"},
    {Forms::Both, "SWAP", "SWAP a, b", "exchanges two values of one type"},
    {Forms::Both, "PRINT", "PRINT x; y, z",
     "prints the items: joined by a semicolon, or in zones by a comma"},
    {Forms::Both, "INPUT", R"(INPUT ["prompt";] v, ...)",
     "waits for a line, and splits it at commas"},
    {Forms::Both, "GET", "GET v", "takes the next typed key, and never waits"},
    {Forms::Both, "DATA READ RESTORE", "DATA x, ..., READ v, ..., RESTORE [place]",
     "lists items, takes the next ones, and goes back"},
    {Forms::Both, "END STOP", "END, STOP", "ends the program. STOP also prints Break"},
    {Forms::Both, "REM", "REM", "makes the rest of the line a comment"},

    {Forms::Numbered, "GOTO", "GOTO n", "jumps to line n, which must be a plain number"},
    {Forms::Numbered, "GOSUB RETURN", "GOSUB n, RETURN",
     "calls, and returns. RETURN drops the loops opened since the call"},
    {Forms::Numbered, "ON", "ON x GOTO a,b,..., ON x GOSUB a,b,...",
     "takes the xth line. With 0, or past the list, it goes on"},
    {Forms::Numbered, "IF", "IF x THEN ... [ELSE ...]",
     "either part may be just a line number, and IF x GOTO n works too"},
    {Forms::Numbered, "FOR NEXT", "FOR v=a TO b [STEP s], NEXT [v,...]",
     "counts. b and s are worked out once"},
    {Forms::Numbered, "DO LOOP", "DO [WHILE x], LOOP [WHILE x]",
     "repeats. Either end may have UNTIL in place of WHILE"},
    {Forms::Numbered, "DIM", "DIM a(n,...),...",
     "makes arrays with indices 0 to n. One used without DIM goes to 10"},
    {Forms::Numbered, "OPTION", "OPTION BASE 1", "makes every array's indices start at 1", false},
    {Forms::Numbered, "DEF", "DEF FNa(p)=x",
     "defines a function of one number, from when it is reached"},
    {Forms::Numbered, "CLEAR", "CLEAR",
     "forgets variables, arrays, functions and open loops, and rewinds DATA"},
    {Forms::Numbered, "RUN LIST NEW CONT", "RUN, LIST, NEW, CONT", "as at the prompt"},

    {Forms::Structured, "DIM LOCAL", "DIM score, name$, lives = 3, LOCAL x",
     "variables, with first values if given. The two words mean the same"},
    {Forms::Structured, "DIM", "DIM title AS STRING", "a variable of a named type"},
    {Forms::Structured, "DIM", "DIM grid(9, 9), slope(-2 TO 2)",
     "arrays. Bounds are constants, and the first is 0 unless given"},
    {Forms::Structured, "DIM", "DIM primes() = {2, 3, 5}",
     "an array with first values, which give it its size if it has no bounds"},
    {Forms::Structured, "LBOUND UBOUND", "LBOUND(a[, n]), UBOUND(a[, n])",
     "the first and last index of an array, or of its nth dimension", false},
    {Forms::Structured, "CONST", "CONST SIZE = 8, HALF = SIZE / 2",
     "constants, from literals, earlier constants and functions such as SQR"},
    {Forms::Structured, "TYPE", "TYPE name ... END TYPE",
     "a kind of record, with the fields between"},
    {Forms::Structured, "ENUM", "ENUM [name] ... END ENUM",
     "constants that count up from 0, or from a member's = value"},
    {Forms::Structured, "IF", "IF x THEN ... [ELSE ...]",
     "on one line, THEN and ELSE each own all their statements"},
    {Forms::Structured, "IF ELSEIF ELSE", "IF x THEN ... ELSEIF y THEN ... ELSE ... END IF",
     "with nothing after THEN, it opens a block"},
    {Forms::Structured, "ENDIF", "ENDIF", "is the same as END IF", false},
    {Forms::Structured, "SELECT CASE", "SELECT CASE x ... CASE a, b TO c, IS > d ... END SELECT",
     "takes a number or a string, and runs the first case that fits, or else CASE ELSE"},
    {Forms::Structured, "FOR NEXT", "FOR v = a TO b [STEP s] ... NEXT [v]",
     "may run no times. EXIT FOR leaves it, and NEXT j, i closes two"},
    {Forms::Structured, "DO LOOP", "DO [WHILE x] ... LOOP [WHILE x]",
     "either end may have UNTIL in place of WHILE. EXIT DO leaves it"},
    {Forms::Structured, "WHILE WEND", "WHILE x ... WEND",
     "END WHILE also closes it, and EXIT WHILE leaves it"},
    {Forms::Structured, "CONTINUE", "CONTINUE [FOR], CONTINUE DO, CONTINUE WHILE",
     "goes on to the next turn of the innermost loop, or the innermost of that kind", false},
    {Forms::Structured, "SUB", "SUB Move(a, b) ... END SUB",
     "a routine, which is called as Move a, b, Move(a, b) or CALL Move(a, b)"},
    {Forms::Structured, "FUNCTION", "FUNCTION Twice(x) ... END FUNCTION",
     "a routine that gives a number, or a string if its name ends in $ or it is declared AS "
     "STRING"},
    {Forms::Structured, "BYREF BYVAL", "SUB Lose(BYREF lives, BYVAL n, list())",
     "a BYREF parameter is the caller's own variable, as an array or a record always is. Any other "
     "is a copy",
     false},
    {Forms::Structured, "RETURN", "RETURN [x]",
     "leaves a routine, as do EXIT SUB and EXIT FUNCTION. A FUNCTION gives x, or what was assigned "
     "to its own name"},
    {Forms::Structured, "INCLUDE", R"(INCLUDE "path")",
     "reads another file at that point of the top level, unless it was included before. The path "
     "is relative to the file that names it"},
});

}  // namespace nova::words
