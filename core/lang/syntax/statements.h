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
    {Forms::Both, "LET", "v = x, LET v = x", "Assigns x to the variable v."},
    {Forms::Both, "INC DEC", "INC v, ..., DEC v, ...", "Adds 1 to each variable, or subtracts 1."},
    {Forms::Both, "SWAP", "SWAP a, b", "Exchanges two variables of the same type."},
    {Forms::Both, "PRINT", "PRINT x; y, z",
     "Prints values. A semicolon joins them, and a comma lines them up in columns."},
    {Forms::Both, "INPUT", R"(INPUT ["prompt";] v, ...)",
     "Waits for the user to type a line, and splits it at its commas."},
    {Forms::Both, "GET", "GET v", "Takes the next typed key, without waiting."},
    {Forms::Both, "DATA READ RESTORE", "DATA x, ..., READ v, ..., RESTORE [place]",
     "DATA lists values, READ takes the next ones, and RESTORE goes back."},
    {Forms::Both, "END STOP", "END, STOP", "Ends the program. STOP also prints Break."},
    {Forms::Both, "REM", "REM", "Makes the rest of the line a comment."},

    {Forms::Numbered, "GOTO", "GOTO n",
     "Jumps to line n. You must write a number, not an expression."},
    {Forms::Numbered, "GOSUB RETURN", "GOSUB n, RETURN",
     "Calls the subroutine at line n, and returns from it. RETURN ends any loops that the "
     "subroutine left open."},
    {Forms::Numbered, "ON", "ON x GOTO a,b,..., ON x GOSUB a,b,...",
     "Goes to line a if x is 1, to b if x is 2, and so on. If x is 0 or too large, nothing "
     "happens."},
    {Forms::Numbered, "IF", "IF x THEN ... [ELSE ...]",
     "Makes a choice. THEN 100 and ELSE 100 jump to a line, as does IF x GOTO 100."},
    {Forms::Numbered, "FOR NEXT", "FOR v=a TO b [STEP s], NEXT [v,...]",
     "Counts from a to b. It evaluates b and s once, at the start."},
    {Forms::Numbered, "DO LOOP", "DO [WHILE x], LOOP [WHILE x]",
     "Repeats. You can test at either end, with WHILE or UNTIL."},
    {Forms::Numbered, "DIM", "DIM a(n,...),...",
     "Makes arrays with indexes from 0 to n. An array that you use without DIM goes up to 10."},
    {Forms::Numbered, "OPTION", "OPTION BASE 1", "Makes the indexes of every array start at 1.",
     false},
    {Forms::Numbered, "DEF", "DEF FNa(p)=x",
     "Defines a function of one number. You can call it once this line has run."},
    {Forms::Numbered, "CLEAR", "CLEAR",
     "Forgets all variables, arrays, functions and open loops. READ starts again at the first "
     "DATA."},
    {Forms::Numbered, "RUN LIST NEW CONT", "RUN, LIST, NEW, CONT",
     "These work in a program as they do at the prompt."},

    {Forms::Structured, "DIM LOCAL", "DIM score, name$, lives = 3, LOCAL x",
     "Variables, each with an optional initial value. DIM and LOCAL mean the same."},
    {Forms::Structured, "DIM", "DIM title AS STRING", "A variable of the type that you name."},
    {Forms::Structured, "DIM", "DIM grid(9, 9), slope(-2 TO 2)",
     "Arrays. The bounds must be constants. Indexes start at 0 unless you say otherwise."},
    {Forms::Structured, "DIM", "DIM primes() = {2, 3, 5}",
     "An array with initial values. If you give no bounds, the values decide its size."},
    {Forms::Structured, "LBOUND UBOUND", "LBOUND(a[, n]), UBOUND(a[, n])",
     "These functions give the first and last index of array a, or of its nth dimension.", false},
    {Forms::Structured, "CONST", "CONST SIZE = 8, HALF = SIZE / 2",
     "Constants. You can use earlier constants, and functions such as SQR."},
    {Forms::Structured, "TYPE", "TYPE name ... END TYPE",
     "A record type, with its fields between these two lines."},
    {Forms::Structured, "ENUM", "ENUM [name] ... END ENUM",
     "Constants that count up from 0. Write = value after one to count on from there."},
    {Forms::Structured, "IF", "IF x THEN ... [ELSE ...]",
     "The one-line form. THEN and ELSE can each have several statements."},
    {Forms::Structured, "IF ELSEIF ELSE", "IF x THEN ... ELSEIF y THEN ... ELSE ... END IF",
     "The block form, which starts when nothing follows THEN on its line."},
    {Forms::Structured, "ENDIF", "ENDIF", "Another spelling of END IF.", false},
    {Forms::Structured, "SELECT CASE", "SELECT CASE x ... CASE a, b TO c, IS > d ... END SELECT",
     "Runs the first case that matches a number or string. CASE ELSE matches anything."},
    {Forms::Structured, "FOR NEXT", "FOR v = a TO b [STEP s] ... NEXT [v]",
     "Counts from a to b. If a is already past b, the loop is skipped."},
    {Forms::Structured, "DO LOOP", "DO [WHILE x] ... LOOP [WHILE x]",
     "Repeats. You can test at either end, with WHILE or UNTIL."},
    {Forms::Structured, "WHILE WEND", "WHILE x ... WEND",
     "Repeats while x is true. END WHILE is another spelling of WEND."},
    {Forms::Structured, "CONTINUE", "CONTINUE [FOR], CONTINUE DO, CONTINUE WHILE",
     "Skips to the next pass of the innermost loop, or of the innermost loop of that kind.", false},
    {Forms::Structured, "SUB", "SUB Move(a, b) ... END SUB",
     "Defines a routine. Call it as Move 1, 2, Move(1, 2) or CALL Move(1, 2)."},
    {Forms::Structured, "FUNCTION", "FUNCTION Twice(x) ... END FUNCTION",
     "Defines a routine that returns a number. To return a string, end its name in $ or add AS "
     "STRING."},
    {Forms::Structured, "BYREF BYVAL", "SUB Lose(BYREF lives, BYVAL n, list())",
     "A BYREF parameter is the caller's own variable, as an array or a record always is. Any other "
     "is a copy.",
     false},
    {Forms::Structured, "RETURN", "RETURN [x]", "Leaves a routine. A FUNCTION returns x."},
    {Forms::Structured, "INCLUDE", R"(INCLUDE "path")",
     "Inserts another file at this point, unless that file has been included already."},
});

}  // namespace nova::words
