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
    call.give((call.real(0) > 0 ? 1 : 0) - (call.real(0) < 0 ? 1 : 0));
}

void squareRoot(Call& call) {
    if (call.real(0) < 0) {
        call.fail(Error::FunctionCall, "SQR needs a number that is not negative.");
    } else {
        call.give(std::sqrt(call.real(0)));
    }
}

void logarithm(Call& call) {
    if (call.real(0) <= 0) {
        call.fail(Error::FunctionCall, "LOG needs a number above 0.");
    } else {
        call.give(portable::log(call.real(0)));
    }
}

void largest(Call& call) {
    double best = call.real(0);
    for (std::size_t i = 1; i < call.count(); ++i) best = std::max(best, call.real(i));
    call.give(best);
}

void smallest(Call& call) {
    double best = call.real(0);
    for (std::size_t i = 1; i < call.count(); ++i) best = std::min(best, call.real(i));
    call.give(best);
}

void randomNumber(Call& call) {
    Random& random = call.environment().random;
    if (call.count() > 0 && call.number(0) < 0)
        random.state = std::bit_cast<std::uint32_t>(call.number(0));
    call.give(random.next());
}

void randomize(Call& call) {
    constexpr std::uint64_t kSpreader = 0xD1342543DE82EF95U;  // so that near seeds land far apart
    Environment& environment = call.environment();
    const std::uint64_t chosen = call.count() > 0 ? std::bit_cast<std::uint64_t>(call.real(0) + 0.0)
                                                  : environment.random.state;
    environment.random.state = ((environment.seed * kSpreader) + chosen) * kSpreader;
}

void fractionalRemainder(Call& call) {
    if (call.real(1) == 0) {
        call.fail(Error::DivideByZero, "The divisor is 0.");
    } else {
        call.give(std::fmod(call.real(0), call.real(1)));
    }
}

void angleOfPoint(Call& call) {
    using std::numbers::pi;
    const double y = call.real(0);
    const double x = call.real(1);
    const double halfTurn = y < 0 ? -pi : pi;
    if (x == 0) {
        call.give(y == 0 ? 0 : halfTurn / 2);
    } else {
        call.give(portable::atan(y / x) + (x < 0 ? halfTurn : 0));
    }
}

void freeBytes(Call& call) {
    constexpr std::uint32_t kOriginalFreeBytes = 40191;
    const Environment& environment = call.environment();
    const std::uint32_t used = 4 * (environment.arrayNumbers + environment.arrayStrings);
    call.give(static_cast<std::int16_t>(kOriginalFreeBytes - std::min(used, kOriginalFreeBytes)));
}

constexpr auto kCommands = std::to_array<Command>({
    {PureFunction, "INT", "x:real", "x rounded down: INT(-2.5) is -3.",
     [](Call& call) { call.give(std::floor(call.real(0))); }, Op::Floor},
    {PureFunction, "FIX", "x:real", "x without its fraction: FIX(-2.5) is -2.",
     [](Call& call) { call.give(std::trunc(call.real(0))); }},
    {PureFunction, "FMOD", "x:real, y:real",
     "The remainder of x / y, with the sign of x: FMOD(5.5, 2) is 1.5.", fractionalRemainder},
    {PureFunction, "ABS", "x:real", "x without its sign.",
     [](Call& call) { call.give(std::fabs(call.real(0))); }, Op::Absolute},
    {PureFunction, "SGN", "x:real", "-1, 0 or 1 as x is negative, zero or positive.", sign},
    {PureFunction, "MAX", "x:real, ...", "The largest of the numbers.", largest},
    {PureFunction, "MIN", "x:real, ...", "The smallest of the numbers.", smallest},
    {PureFunction, "SQR", "x:real", "The square root.", squareRoot},
    {PureFunction, "EXP", "x:real", "e to the power x.",
     [](Call& call) { call.give(portable::exp(call.real(0))); }},
    {PureFunction, "LOG", "x:real", "The natural logarithm.", logarithm},
    {PureFunction, "SIN", "radians:real", "The sine.",
     [](Call& call) { call.give(portable::sin(call.real(0))); }},
    {PureFunction, "COS", "radians:real", "The cosine.",
     [](Call& call) { call.give(portable::cos(call.real(0))); }},
    {PureFunction, "TAN", "radians:real", "The tangent.",
     [](Call& call) { call.give(portable::sin(call.real(0)) / portable::cos(call.real(0))); }},
    {PureFunction, "ATN", "x:real", "The angle, in radians, whose tangent is x.",
     [](Call& call) { call.give(portable::atan(call.real(0))); }},
    {PureFunction, "ATAN2", "y:real, x:real",
     "The angle from the x axis to the point x, y, from -PI to PI.", angleOfPoint},
    {PureFunction, "PI", "", "Half a turn in radians: 3.14159.",
     [](Call& call) { call.give(std::numbers::pi); }},
    {PureFunction, "TWOPI", "", "A whole turn in radians: 6.28319.",
     [](Call& call) { call.give(2 * std::numbers::pi); }},
    {ChangingFunction, "RND", "[x:number]",
     "A random number from 0 up to but not including 1. A negative x starts a sequence that is the "
     "same every time.",
     randomNumber},
    {Statement, "RANDOMIZE", "[x:real]",
     "Starts another random sequence, which depends on x and on the run's seed.", randomize},
    {ReadingFunction, "FRE", "unused:number",
     "For old programs: the free memory that the original Nova would report, which is 40191 less 4 "
     "for each array element, as a signed 16-bit number.",
     freeBytes},
});

}  // namespace

CommandGroup numberFunctions() {
    return {.title = "Numbers", .commands = kCommands};
}

}  // namespace nova
