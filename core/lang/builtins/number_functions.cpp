#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

#include "lang/builtins/builtins.h"
#include "lang/portable_math.h"
#include "lang/vm/call.h"

namespace nova {
namespace {

using enum Command::Kind;

void sign(Call& call) {
    call.give((call.number(0) > 0 ? 1 : 0) - (call.number(0) < 0 ? 1 : 0));
}

void squareRoot(Call& call) {
    if (call.number(0) < 0) {
        call.fail(Error::FunctionCall, "SQR needs a number that is not negative.");
    } else {
        call.give(std::sqrt(call.number(0)));
    }
}

void logarithm(Call& call) {
    if (call.number(0) <= 0) {
        call.fail(Error::FunctionCall, "LOG needs a number above 0.");
    } else {
        call.give(portable::log(call.number(0)));
    }
}

void largest(Call& call) {
    float best = call.number(0);
    for (std::size_t i = 1; i < call.count(); ++i) best = std::max(best, call.number(i));
    call.give(best);
}

void smallest(Call& call) {
    float best = call.number(0);
    for (std::size_t i = 1; i < call.count(); ++i) best = std::min(best, call.number(i));
    call.give(best);
}

void randomNumber(Call& call) {
    Random& random = call.environment().random;
    if (call.number(0) < 0) random.state = std::bit_cast<std::uint32_t>(call.number(0));
    call.give(random.next());
}

void freeBytes(Call& call) {
    constexpr std::uint32_t kOriginalFreeBytes = 40191;
    const Environment& environment = call.environment();
    const std::uint32_t used = 4 * (environment.arrayNumbers + environment.arrayStrings);
    call.give(static_cast<std::int16_t>(kOriginalFreeBytes - std::min(used, kOriginalFreeBytes)));
}

constexpr auto kCommands = std::to_array<Command>({
    {PureFunction, "INT", "x:number", "The whole number at or below x.",
     [](Call& call) { call.give(std::floor(call.number(0))); }, Op::Floor},
    {PureFunction, "ABS", "x:number", "x without its sign.",
     [](Call& call) { call.give(std::fabs(call.number(0))); }, Op::Absolute},
    {PureFunction, "SGN", "x:number", "-1, 0 or 1 as x is negative, zero or positive.", sign},
    {PureFunction, "MAX", "x:number, ...", "The largest of the numbers.", largest},
    {PureFunction, "MIN", "x:number, ...", "The smallest of the numbers.", smallest},
    {PureFunction, "SQR", "x:number", "The square root.", squareRoot},
    {PureFunction, "EXP", "x:number", "e to the power x.",
     [](Call& call) { call.give(portable::exp(call.number(0))); }},
    {PureFunction, "LOG", "x:number", "The natural logarithm.", logarithm},
    {PureFunction, "SIN", "radians:number", "The sine.",
     [](Call& call) { call.give(portable::sin(call.number(0))); }},
    {PureFunction, "COS", "radians:number", "The cosine.",
     [](Call& call) { call.give(portable::cos(call.number(0))); }},
    {PureFunction, "TAN", "radians:number", "The tangent.",
     [](Call& call) { call.give(portable::sin(call.number(0)) / portable::cos(call.number(0))); }},
    {PureFunction, "ATN", "x:number", "The angle, in radians, whose tangent is x.",
     [](Call& call) { call.give(portable::atan(call.number(0))); }},
    {PureFunction, "PI", "", "Half a turn in radians: 3.14159.",
     [](Call& call) { call.give(std::numbers::pi); }},
    {PureFunction, "TWOPI", "", "A whole turn in radians: 6.28319.",
     [](Call& call) { call.give(2 * std::numbers::pi); }},
    {ChangingFunction, "RND", "x:number",
     "A random number from 0 up to but not including 1. A negative x seeds the sequence first.",
     randomNumber},
    {ReadingFunction, "FRE", "unused:number",
     "The original's 40191 free bytes less 4 for each array element, as a signed 16-bit number.",
     freeBytes},
});

}  // namespace

CommandGroup numberFunctions() {
    return {.title = "Numbers", .commands = kCommands};
}

}  // namespace nova
