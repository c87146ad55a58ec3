#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "lang/syntax/statements.h"

/// The words that programs cannot use as names. These lists never grow: a new command is found in
/// the vocabulary, and gives way to a program that uses its name for something else.
namespace nova::words {

template <typename... Words>
constexpr auto listOf(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

constexpr bool contains(std::span<const std::string_view> list, std::string_view word) {
    return std::ranges::find(list, word) != list.end();
}

/// The keywords of that form's statements, and the `others`, in alphabetical order. `kCount` must
/// be how many that makes, so that no list grows unnoticed.
template <std::size_t kCount>
consteval auto withStatementsOf(Forms form, std::span<const std::string_view> others) {
    std::array<std::string_view, kCount> list{};
    std::size_t count = 0;
    const auto add = [&](std::string_view word) {
        if (!contains(std::span(list).first(count), word)) list.at(count++) = word;
    };
    std::ranges::for_each(others, add);
    for (const StatementHelp& statement : kStatements) {
        if (statement.isReserved && (statement.forms == form || statement.forms == Forms::Both))
            statement.forEachKeyword(add);
    }
    std::ranges::sort(list);
    return list;
}

/// The numbered form finds these anywhere, even inside a name.
inline constexpr auto kAnywhere = withStatementsOf<71>(
    Forms::Numbered,
    listOf("AND", "BITCLR", "BITSET", "CIRCLE", "CLS", "COLOR", "DOKE", "ELSE", "EOR", "FILL", "FN",
           "GCLS", "GCOLOR", "INSTRUMENT", "LINE", "LOCATE", "MODE", "NOT", "NULL", "OFF", "OR",
           "PAINT", "PI", "PLOT", "POKE", "RECT", "SOUND", "SPRITE", "SPRITEDATA", "SPRITESET",
           "SPRITESHAPE", "STEP", "THEN", "TO", "TWOPI", "UNPLOT", "UNTIL", "VOLUME", "VSYNC",
           "WAIT", "WHILE", "WIDTH"));

/// These only before an opening bracket.
inline constexpr auto kBeforeBracket =
    listOf("ABS", "ASC", "ATN", "BIN$", "BITTST", "BUMPED", "CHR$", "COLLISION", "COS", "DEEK",
           "EXP", "FRE", "HEX$", "INT", "LCASE$", "LEFT$", "LEN", "LOG", "MAX", "MID$", "MIN",
           "MNOTE", "PEEK", "POS", "RIGHT$", "RND", "SGN", "SIN", "SPC", "SPRITEX", "SPRITEY",
           "SQR", "STR$", "TAB", "TAN", "UCASE$", "VAL", "VPEEK");

/// These only when no letter or digit follows.
inline constexpr auto kAtWordEnd = listOf("BITTGL", "FLASH", "FLASHOFF", "FONT", "GTEXT", "MUSIC",
                                          "PLAYING", "REVERSE", "REVERSEOFF", "VPOKE");

/// Whether it is in one of those three lists.
constexpr bool isReserved(std::string_view word) {
    return contains(kAnywhere, word) || contains(kBeforeBracket, word) ||
           contains(kAtWordEnd, word);
}

/// Functions that need no brackets even in the numbered form, unless the program sets that name.
inline constexpr auto kBareFunctions =
    listOf("BLITCOUNT", "BLITERR", "BLITSTATUS", "DMACOUNT", "DMAERR", "DMASTATUS", "INKEY$", "RND",
           "TILECOL", "TIMER", "TSCROLLX", "TSCROLLY");

/// The original's commands and functions that this console lacks. They are free for use as names.
inline constexpr auto kAbsentCommands =
    listOf("CD", "DEL", "DIR", "FIOCLR", "GLOAD", "GSAVE", "HELP", "IRQ", "LOAD", "MIDPLAY",
           "MIDSTOP", "MKDIR", "NCLOSE", "NMI", "NOPEN", "NSEND", "PWD", "RESET", "RETIRQ",
           "RETNMI", "RMDIR", "SAVE", "SFLOAD", "SIDPLAY", "SIDSTOP", "SYS");
inline constexpr auto kAbsentFunctions =
    listOf("ADDR", "NREADY", "NRECV$", "NSTATUS", "SADD", "USR", "VARPTR");

/// The structured form's keywords, which are always whole words.
inline constexpr auto kStructured = withStatementsOf<51>(
    Forms::Structured, listOf("AND", "AS", "CALL", "DECLARE", "EOR", "EXIT", "GOSUB", "GOTO", "IS",
                              "MOD", "NOT", "OR", "SHARED", "STEP", "THEN", "TO", "UNTIL", "XOR"));

}  // namespace nova::words
