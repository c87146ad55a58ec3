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

void numberIn(Call& call) {
    constexpr std::size_t kCharactersPerStatement = 16;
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
    constexpr unsigned kMostDigits = 24 / BitsPerDigit;
    const unsigned width = call.byteOr(1, 0);
    if (std::fabs(call.number(0)) >= 0x1p23F || width > kMostDigits) {
        call.fail(Error::FunctionCall, "The number must be under 8388608 in size, and the width " +
                                           std::to_string(kMostDigits) + " at most.");
        return;
    }
    const auto bits = static_cast<unsigned>(static_cast<int>(std::floor(call.number(0))));
    constexpr std::string_view kDigits = "0123456789ABCDEF";
    std::string digits;
    for (unsigned place = width == 0 ? kMostDigits : width; place-- > 0;) {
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
     "n characters, or all the rest, from position start. The first position is 1.", middlePart},
    {PureFunction, "UCASE$", "s$:string", "The string in capitals.", convertCase<toUpper>},
    {PureFunction, "LCASE$", "s$:string", "The string in small letters.", convertCase<toLower>},
    {PureFunction, "STR$", "x:number", "The number as PRINT shows it, with its leading space.",
     [](Call& call) { call.give(formatNumber(call.number(0))); }},
    {PureFunction, "VAL", "s$:string", "The number at the start of the string, or 0.", numberIn},
    {PureFunction, "HEX$", "x:number[, width:byte]", "x in hexadecimal, up to 6 digits.",
     digitsOf<4>},
    {PureFunction, "BIN$", "x:number[, width:byte]", "x in binary, up to 24 digits.", digitsOf<1>},
});

}  // namespace

CommandGroup stringFunctions() {
    return {.title = "Strings", .commands = kCommands};
}

}  // namespace nova
