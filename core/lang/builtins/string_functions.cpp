#include <algorithm>
#include <array>
#include <cmath>

#include "lang/builtins/builtins.h"
#include "lang/number.h"
#include "lang/text.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

constexpr std::size_t kCharactersPerStatement = 16;

void firstCode(Call& call) {
    if (call.string(0).empty()) {
        call.fail(Error::FunctionCall, "ASC needs a string that is not empty.");
    } else {
        call.give(static_cast<std::uint8_t>(call.string(0).front()));
    }
}

void rightPart(Call& call) {
    const std::string_view text = call.string(0);
    call.give(text.substr(text.size() - std::min<std::size_t>(call.byte(1), text.size())));
}

void middlePart(Call& call) {
    const std::string_view text = call.string(0);
    if (call.byte(1) == 0) {
        call.fail(Error::FunctionCall, "MID$ counts characters from 1.");
    } else {
        call.give(text.substr(std::min<std::size_t>(call.byte(1) - 1U, text.size()),
                              call.byteOr(2, 255)));
    }
}

void search(Call& call) {
    const std::size_t first = call.count() - 2;
    const std::size_t start = first == 0 ? 1 : call.word(0);
    if (start == 0) {
        call.fail(Error::FunctionCall, "INSTR counts characters from 1.");
        return;
    }
    const std::size_t found = call.string(first).find(call.string(first + 1), start - 1);
    call.charge(static_cast<std::int32_t>(call.string(first).size() / kCharactersPerStatement));
    call.give(found < call.string(first).size() ? static_cast<double>(found + 1) : 0);
}

void textOfNumber(Call& call) {
    call.give(call.isStructured() ? formatInFull(call.real(0), call.realType())
                                  : formatNumber(call.real(0)));
}

void numberIn(Call& call) {
    call.charge(static_cast<std::int32_t>(call.string(0).size() / kCharactersPerStatement));
    call.give(readTypedNumber(call.string(0)).value);
}

template <char (*Convert)(char)>
void convertCase(Call& call) {
    std::string text(call.string(0));
    std::ranges::transform(text, text.begin(), Convert);
    call.give(text);
}

template <unsigned BitsPerDigit>
void digitsOf(Call& call) {
    const bool isLong = isWide(call.realType());
    const unsigned mostDigits = (isLong ? 32 : 24) / BitsPerDigit;
    const unsigned width = call.byteOr(1, 0);
    const double value = call.real(0);
    const bool fits = isLong ? value >= -0x1p31 && value < 0x1p32 : std::fabs(value) < 0x1p23;
    if (!fits || width > mostDigits) {
        call.fail(Error::FunctionCall,
                  std::string("The number must ") +
                      (isLong ? "fit in 32 bits" : "be under 8388608 in size") +
                      ", and the width be " + std::to_string(mostDigits) + " at most.");
        return;
    }
    const auto bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(std::floor(value)));
    constexpr std::string_view kDigits = "0123456789ABCDEF";
    std::string digits;
    for (unsigned place = width == 0 ? mostDigits : width; place-- > 0;) {
        const unsigned digit = (bits >> (place * BitsPerDigit)) & ((1U << BitsPerDigit) - 1);
        if (digit != 0 || width != 0 || place == 0 || !digits.empty()) digits += kDigits[digit];
    }
    call.give(digits);
}

constexpr auto kCommands = std::to_array<Command>({
    {PureFunction, "LEN", "s$:string", "The number of characters.",
     [](Call& call) { call.give(static_cast<double>(call.string(0).size())); }},
    {PureFunction, "ASC", "s$:string", "The code of the first character.", firstCode},
    {PureFunction, "CHR$", "code:byte", "The character with that code.",
     [](Call& call) { call.give(std::string(1, static_cast<char>(call.byte(0)))); }},
    {PureFunction, "LEFT$", "s$:string, n:byte", "The first n characters.",
     [](Call& call) { call.give(call.string(0).substr(0, call.byte(1))); }},
    {PureFunction, "RIGHT$", "s$:string, n:byte", "The last n characters.", rightPart},
    {PureFunction, "MID$", "s$:string, start:byte[, n:byte]",
     "n characters from position start, or all the rest if n is left out. The first position is 1.",
     middlePart},
    {PureFunction, "INSTR", "s$:string, part$:string",
     "The first position of part$ in s$, or 0 if it is not there.", search},
    {PureFunction, "INSTR", "start:word, s$:string, part$:string",
     "The first position of part$ in s$, from position start on, or 0.", search},
    {PureFunction, "UCASE$", "s$:string", "The string in capitals.", convertCase<toUpper>},
    {PureFunction, "LCASE$", "s$:string", "The string in small letters.", convertCase<toLower>},
    {PureFunction, "STR$", "x:real", "The number as PRINT shows it, with its leading space.",
     textOfNumber},
    {PureFunction, "VAL", "s$:string", "The number at the start of the string, or 0.", numberIn},
    {PureFunction, "HEX$", "x:real[, width:byte]",
     "x in hexadecimal, padded with zeros to the width. At most 6 digits, or 8 for a LONG.",
     digitsOf<4>},
    {PureFunction, "BIN$", "x:real[, width:byte]",
     "x in binary, padded with zeros to the width. At most 24 digits, or 32 for a LONG.",
     digitsOf<1>},
});

}  // namespace

CommandGroup stringFunctions() {
    return {.title = "Strings", .commands = kCommands};
}

}  // namespace nova
