#include "lang/syntax/advice.h"

#include <array>

#include "lang/syntax/reserved_words.h"
#include "lang/text.h"

namespace nova {
namespace {

using enum words::Forms;

struct Advice {
    words::Forms forms;
    std::string_view slips;  // with spaces between them
    std::string_view text;
};

/// One symbol, or two in a row. The first row that fits is taken.
constexpr auto kSymbols = std::to_array<Advice>({
    {Both, "!= ~=", R"(Write <> for "is not equal to".)"},
    {Both, "==", "One = both assigns and compares."},
    {Both, ":=", "Assign with = alone."},
    {Both, "&&", "Write AND."},
    {Both, "|| |", "Write OR."},
    {Both, "**", "Write ^ for a power."},
    {Both, "++ --", "Write INC x or DEC x to add or subtract 1."},
    {Numbered, "+= -= *= /=", "With line numbers, write X=X+1."},
    {Numbered, "// #", "A comment starts with REM."},
    {Structured, "// /* #", "A comment starts with ' or REM."},
    {Numbered, "'", R"(A string stands in "double quotes", and a comment starts with REM.)"},
    {Both, "!", "Write NOT."},
    {Both, "%", "Write MOD for a remainder."},
    {Both, "&", "Join strings with +, and conditions with AND."},
    {Both, "[ ]", "An index stands in round brackets."},
    {Structured, "{ }",
     "Braces hold only a DIM's first values. A block ends with a word, such as END IF."},
    {Both, ";", "A statement needs no semicolon, and a colon goes between two of them."},
    {Numbered, "\\", "With line numbers, write INT(A/B)."},
});

constexpr auto kForeignWords = std::to_array<Advice>({
    {Both, "PSET PRESET", "PLOT x,y draws a pixel, in the colour that GCOLOR has set."},
    {Both, "PLAY", R"(MUSIC 1,"CDE" gives voice 1 a tune, and MUSIC PLAY starts it.)"},
    {Both, "BEEP", "SOUND 72,10 plays a note for 10 frames."},
    {Both, "SLEEP PAUSE DELAY", "VSYNC waits for a 60th of a second."},
    {Both, "PRINTF PRINTLN ECHO WRITE", "PRINT shows text."},
    {Both, "USING", "PRINT has no formats. Lay numbers out with STR$, RIGHT$ and TAB."},
    {Both, "RANDOM RAND", "INT(RND*6)+1 throws a die."},
    {Both, "ROUND CINT CLNG", "INT(x+.5) rounds to a whole number."},
    {Both, "FLOOR", "INT rounds down."},
    {Both, "POW", "Write ^ for a power."},
    {Both, "LENGTH", "LEN gives the length of a string."},
    {Both, "DOWNTO", "Count down with TO and STEP -1."},
    {Both, "REPEAT", "Write DO ... LOOP UNTIL x."},
    {Numbered, "WHILE WEND", "With line numbers, write DO WHILE x ... LOOP."},
    {Numbered, "ENDIF ELSEIF", "With line numbers, an IF ends where its line does."},
    {Numbered, "SUB FUNCTION CONST SELECT", "This is for programs without line numbers."},
    {Numbered, "TRUE FALSE", "True is -1, and false is 0."},
    {Structured, "TRUE FALSE", "Write CONST TRUE = -1, FALSE = 0."},
    {Structured, "ELIF ELSIF", "Write ELSEIF."},
    {Structured, "BREAK", "EXIT FOR, EXIT DO and EXIT WHILE leave a loop."},
    {Structured, "SWITCH", "Write SELECT CASE x."},
    {Structured, "VAR INT FLOAT GLOBAL", "DIM declares a variable."},
    {Structured, "DEF FUNC PROC VOID", "A routine starts with SUB or FUNCTION."},
    {Structured, "DEFINT DEFLNG DEFDBL", "Give each variable its type: DIM n AS INTEGER."},
    {Structured, "REDIM", "An array keeps the size that DIM gave it."},
    {Structured, "OPTION", "Every variable is declared, and DIM a(1 TO 9) counts from 1."},
    {Structured, "STATIC", "A variable that keeps its value is declared outside the routine."},
    {Structured, "IMPORT", R"(INCLUDE "path" reads another file.)"},
    {Structured, "RUN", "A file runs when it is loaded, so leave this out."},
});

constexpr std::string_view kNoCommas =
    "A number has no commas in it, and a point starts its fraction.";

std::string_view findIn(std::span<const Advice> table, SourceForm form,
                        std::initializer_list<std::string_view> written) {
    for (const auto& [forms, slips, text] : table) {
        if (forms != Both && (forms == Structured) != (form == SourceForm::Structured)) continue;
        for (std::string_view rest = slips; !rest.empty();) {
            if (words::contains(written, takeUntil(rest, ' '))) return text;
        }
    }
    return {};
}

std::string symbolOf(const Token& token) {
    return token.kind == Token::Kind::Symbol ? token.text : " ";
}

std::string adviceAtLineEnd(const Token& before, const Token& end) {
    if (end.spelling.find('\'') != std::string::npos && !end.spelling.starts_with(' '))
        return R"(A string stands in "double quotes", as ' starts a comment.)";
    if (before.kind != Token::Kind::Symbol || before.is(")")) return {};
    return "A value is missing after \"" + before.text + "\".";
}

}  // namespace

std::string adviceAt(std::span<const Token> tokens, std::size_t position, SourceForm form) {
    using Kind = Token::Kind;
    const Token& found = tokens[position];
    const Token& before = position > 0 ? tokens[position - 1] : tokens.back();
    if (found.kind == Kind::End) {
        const std::string pair =
            position > 1 ? symbolOf(tokens[position - 2]) + symbolOf(before) : "";
        const std::string_view advice = findIn(kSymbols, form, {pair});
        return advice.empty() ? adviceAtLineEnd(before, found) : std::string(advice);
    }
    const Token& after = tokens[position + 1];
    const bool touchesName =
        before.kind == Kind::Name && before.at.offset + before.text.size() == found.at.offset;
    const bool isOperator =
        after.kind == Kind::Number || after.is("&") ||
        (found.is("!") && after.is("=") && after.at.offset == found.at.offset + 1);
    if (touchesName && !isOperator &&
        words::contains(words::listOf("%", "&", "!", "#"), found.text)) {
        return form == SourceForm::Structured
                   ? "Names need no suffix. Give a type with AS, as in DIM n AS INTEGER."
                   : "There is one type of number, so its names need no suffix.";
    }
    const std::string symbol = symbolOf(found);
    std::string_view advice =
        findIn(kSymbols, form, {symbol + symbolOf(after), symbolOf(before) + symbol, symbol});
    if (found.kind == Kind::Name) advice = adviceForForeignWord(found.text, form);
    if (!advice.empty()) return std::string(advice);

    if (before.kind == Kind::Number && found.is(",") && after.kind == Kind::Number &&
        after.at.offset == found.at.offset + 1 && tokens[position + 2].kind == Kind::End) {
        return std::string(kNoCommas);
    }
    if (before.is(",") && found.kind == Kind::Number && found.text.size() == 3 && position > 1 &&
        tokens[position - 2].kind == Kind::Number) {
        return std::string(kNoCommas);  // in a DIM, the comma has been taken
    }
    const bool touchesNumber =
        before.kind == Kind::Number && before.at.offset + before.text.size() == found.at.offset;
    if (touchesNumber && (found.kind == Kind::Name || found.is("("))) return "Write * to multiply.";
    if (found.is("INPUT") && before.is("=")) return R"(INPUT is a statement: INPUT "Name"; n$.)";
    const bool isDeclared = before.is("DIM") || before.is("CONST") || before.is("SUB") ||
                            before.is("FUNCTION") || before.is("FOR");
    if (found.kind == Kind::Keyword && isDeclared)
        return "A keyword cannot be a name, so choose another.";
    return {};
}

std::string_view adviceForForeignWord(std::string_view word, SourceForm form) {
    return findIn(kForeignWords, form, {word});
}

std::string adviceForMisspelling(std::string_view word, SourceForm form,
                                 const Vocabulary& vocabulary) {
    std::string_view meant;
    const auto consider = [&](std::string_view known) {
        if (known == word || (meant.empty() && known.size() > 2 && isNearMiss(known, word)))
            meant = known;
    };
    if (form == SourceForm::Structured) {
        std::ranges::for_each(words::kStructured, consider);
    } else {
        std::ranges::for_each(words::kAnywhere, consider);
    }
    for (const CommandForm& command : vocabulary.forms()) consider(command.command->name);
    if (meant.empty() || meant == word || word.size() < 3) return {};
    return "Did you mean " + std::string(meant) + "?";
}

bool isNearMiss(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    const bool isSwap = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
    return isSwap || (a.size() <= 1 && b.size() <= 1);
}

}  // namespace nova
