#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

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

/// The numbered form finds these anywhere, even inside a name.
inline constexpr auto kAnywhere =
    listOf("AND", "BITCLR", "BITSET", "CIRCLE", "CLEAR", "CLS", "COLOR", "CONT", "DATA", "DEC",
           "DEF", "DIM", "DO", "DOKE", "ELSE", "END", "EOR", "FILL", "FN", "FOR", "GCLS", "GCOLOR",
           "GET", "GOSUB", "GOTO", "IF", "INC", "INPUT", "INSTRUMENT", "LET", "LINE", "LIST",
           "LOCATE", "LOOP", "MODE", "NEW", "NEXT", "NOT", "NULL", "OFF", "ON", "OR", "PAINT", "PI",
           "PLOT", "POKE", "PRINT", "READ", "RECT", "REM", "RESTORE", "RETURN", "RUN", "SOUND",
           "SPRITE", "SPRITEDATA", "SPRITESET", "SPRITESHAPE", "STEP", "STOP", "SWAP", "THEN", "TO",
           "TWOPI", "UNPLOT", "UNTIL", "VOLUME", "VSYNC", "WAIT", "WHILE", "WIDTH");

/// These only before an opening bracket.
inline constexpr auto kBeforeBracket =
    listOf("ABS", "ASC", "ATN", "BIN$", "BITTST", "BUMPED", "CHR$", "COLLISION", "COS", "DEEK",
           "EXP", "FRE", "HEX$", "INT", "LCASE$", "LEFT$", "LEN", "LOG", "MAX", "MID$", "MIN",
           "MNOTE", "PEEK", "POS", "RIGHT$", "RND", "SGN", "SIN", "SPC", "SPRITEX", "SPRITEY",
           "SQR", "STR$", "TAB", "TAN", "UCASE$", "VAL", "VPEEK");

/// These only when no letter or digit follows.
inline constexpr auto kAtWordEnd = listOf("BITTGL", "FLASH", "FLASHOFF", "FONT", "GTEXT", "MUSIC",
                                          "PLAYING", "REVERSE", "REVERSEOFF", "VPOKE");

/// The original's commands and functions that this console lacks. They are free for use as names.
inline constexpr auto kAbsentCommands = listOf(
    "BLITCOPY", "BLITCOUNT", "BLITERR", "BLITFILL", "BLITSTATUS", "CD", "COPPER", "DEL", "DIR",
    "DMACOPY", "DMACOUNT", "DMAERR", "DMAFILL", "DMASTATUS", "FETCH", "FIOCLR", "GLOAD", "GSAVE",
    "HELP", "IRQ", "LOAD", "MIDPLAY", "MIDSTOP", "MKDIR", "NCLOSE", "NMI", "NOPEN", "NSEND", "PWD",
    "RESET", "RETIRQ", "RETNMI", "RMDIR", "SAVE", "SFLOAD", "SIDPLAY", "SIDSTOP", "STASH", "SYS",
    "TATTR", "TCLS", "TDEF", "TFILL", "TILECOL", "TILESIZE", "TMIRROR", "TPAL", "TPALC", "TPUT",
    "TSCROLL", "TSCROLLX", "TSCROLLY", "TTRANS", "XALLOC", "XBANK", "XDEL", "XDIR", "XFREE",
    "XLOAD", "XMAP", "XMEM", "XPOKE", "XRESET", "XSAVE", "XUNMAP");
inline constexpr auto kAbsentFunctions = listOf("ADDR", "NREADY", "NRECV$", "NSTATUS", "SADD",
                                                "TPATTR", "TPEEK", "USR", "VARPTR", "XPEEK");

/// The structured form's keywords, which are always whole words.
inline constexpr auto kStructured =
    listOf("AND", "AS", "CALL", "CASE", "CONST", "DATA", "DEC", "DECLARE", "DIM", "DO", "ELSE",
           "ELSEIF", "END", "ENUM", "EOR", "EXIT", "FOR", "FUNCTION", "GET", "GOSUB", "GOTO", "IF",
           "INC", "INCLUDE", "INPUT", "IS", "LET", "LOCAL", "LOOP", "MOD", "NEXT", "NOT", "OR",
           "PRINT", "READ", "REM", "RESTORE", "RETURN", "SELECT", "SHARED", "STEP", "STOP", "SUB",
           "SWAP", "THEN", "TO", "TYPE", "UNTIL", "WEND", "WHILE", "XOR");

}  // namespace nova::words
