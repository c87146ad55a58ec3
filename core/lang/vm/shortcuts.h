#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "lang/bytecode.h"

/// A shortcut is a run of instructions that the VM performs with one dispatch. The instructions
/// stay as they are, and only the first is marked, so a jump into the run, a fault half way through
/// it and a save all work as if there were no shortcuts.
namespace nova::shortcuts {

/// How a step is joined to the instruction before it.
enum class Link : std::uint8_t {
    None,
    // This operand is that instruction's result. It is then still in a register of the processor,
    // and to read it back from memory would take longer than the arithmetic does.
    A,
    B,
    C,
    Target,  // the step is where that instruction jumps to, or the start of the routine it calls
};

struct Step {
    Op op = Op::Halt;  // which no shortcut performs, and so ends a row
    Link link = Link::None;
};

using Row = std::array<Step, 4>;

using enum Op;
using enum Link;

/// A row that is missing costs only speed. One that is added costs download size, and room in the
/// processor's cache, so each is something that BASIC programs often say.
inline constexpr auto kRows = std::to_array<Row>({
    // clang-format off
    {},  // no shortcut

    {{{Move}}},
    {{{Add}}},            {{{Add, B}}},
    {{{Subtract}}},       {{{Subtract, B}}},     {{{Subtract, C}}},
    {{{Multiply}}},       {{{Multiply, B}}},
    {{{Divide}}},         {{{Divide, B}}},       {{{Divide, C}}},
    {{{WholeDivide}}},    {{{Modulo}}},          {{{Modulo, B}}},       {{{Power}}},
    {{{Floor}}},          {{{Floor, B}}},        {{{Absolute}}},
    {{{Equal}}},          {{{Equal, B}}},        {{{NotEqual}}},
    {{{Less}}},           {{{LessOrEqual}}},
    {{{And}}},            {{{And, C}}},          {{{Or}}},              {{{Or, C}}},
    {{{ExclusiveOr}}},
    {{{Wide}}},           {{{LoadWide}}},        {{{StoreWide}}},
    {{{MoveString}}},     {{{Join}}},            {{{CompareStrings}}},  {{{Command}}},

    {{{Nothing}}},        {{{Jump}}},
    {{{JumpIfEqual}}},       {{{JumpIfEqual, A}}},
    {{{JumpIfNotEqual}}},    {{{JumpIfNotEqual, A}}},
    {{{JumpIfLess}}},        {{{JumpIfLess, A}}},         {{{JumpIfLess, B}}},
    {{{JumpIfLessOrEqual}}}, {{{JumpIfLessOrEqual, A}}},  {{{JumpIfLessOrEqual, B}}},

    {{{GetElement1}}},    {{{GetElement1, B}}},  {{{SetElement1}}},
    {{{GetElement2}}},    {{{GetElement2, C}}},  {{{SetElement2}}},
    {{{Offset}}},         {{{Load}}},            {{{Store}}},           {{{Index}}},
    {{{LoadIndexed}}},    {{{LoadIndexed, B}}},  {{{StoreIndexed}}},
    {{{CopyNumbers}}},    {{{Erase}}},

    {{{Gosub}}},          {{{Return}}},          {{{OpenFor}}},         {{{Next}}},
    {{{OpenDo}}},         {{{Loop}}},
    {{{Call}}},           {{{Leave}}},           {{{EnterFor}}},        {{{StepFor}}},

    // Sums and products of three terms
    {{{Add}, {Add, B}}},
    {{{Add}, {Subtract, B}}},
    {{{Multiply}, {Add, B}}},
    {{{Multiply, B}, {Add, B}}},
    {{{Multiply}, {Multiply, B}}},
    {{{Multiply}, {Subtract, C}}},
    {{{Multiply, B}, {Subtract, C}}},
    {{{Subtract}, {Multiply, B}}},
    {{{Subtract, B}, {Absolute, B}}},
    {{{Subtract}, {Multiply, B}, {Add, B}}},
    {{{Multiply}, {Add, B}, {Multiply}, {Add, B}}},
    {{{Add}, {Modulo, B}}},
    {{{WholeDivide}, {Modulo, B}}},
    {{{Multiply}, {Add, B}, {Modulo, B}}},
    // The sum or difference of two points, and a squared distance
    {{{Add}, {Add}}},
    {{{Add}, {Subtract}, {Subtract}}},
    {{{Subtract}, {Subtract}}},
    {{{Multiply}, {Multiply}, {Add, B}}},
    // A - INT(A / M) * M, which is how the numbered form says MOD
    {{{Divide}, {Floor, B}, {Multiply, B}, {Subtract, C}}},

    // An element that is added, tested or followed by another
    {{{GetElement1}, {Add, B}}},
    {{{GetElement1}, {GetElement1}}},
    {{{GetElement1}, {JumpIfEqual, A}}},
    {{{GetElement1}, {JumpIfNotEqual, A}}},
    {{{GetElement2}, {JumpIfEqual, A}}},
    {{{GetElement2}, {JumpIfNotEqual, A}}},
    {{{LoadIndexed}, {Add, B}}},
    {{{LoadIndexed}, {LoadIndexed}}},
    {{{LoadIndexed}, {JumpIfEqual, A}}},
    {{{LoadIndexed}, {JumpIfNotEqual, A}}},
    {{{SetElement1}, {GetElement1}}},
    {{{Subtract}, {LoadIndexed}}},
    // The same for a field
    {{{Load}, {Add}}},
    {{{Load}, {Multiply, B}, {Add, B}}},
    {{{Load}, {Load}}},
    {{{Load}, {LoadIndexed}}},
    {{{Load}, {Index, B}}},
    {{{Index}, {Load, B}}},
    {{{Offset}, {Load, B}}},
    {{{Offset}, {Offset}}},
    {{{Store}, {Load}}},
    {{{Store}, {Store}}},
    {{{Load}, {JumpIfEqual, A}}},
    {{{Load}, {JumpIfNotEqual, A}}},
    {{{Load}, {JumpIfLessOrEqual, A}}},
    {{{Load}, {JumpIfLessOrEqual, B}}},
    {{{Load}, {Equal, B}}},
    {{{Load}, {Less, B}}},
    {{{Load}, {Load}, {Equal, B}}},
    {{{Load}, {Divide, B}, {Floor, B}}},
    // A step from a table, as in x + dx(way)
    {{{LoadIndexed}, {Add, B}, {LoadIndexed}, {Add, B}}},
    {{{LoadIndexed}, {Add, B}, {StoreIndexed, A}}},
    {{{Load}, {LoadIndexed}, {Add, B}}},
    {{{Load}, {LoadIndexed}, {Add, B}, {Store, A}}},

    // Conditions with AND, OR and NOT
    {{{And}, {JumpIfEqual, A}}},
    {{{And, C}, {JumpIfEqual, A}}},
    {{{Or}, {JumpIfEqual, A}}},
    {{{Or, C}, {JumpIfEqual, A}}},
    {{{Or, C}, {JumpIfNotEqual, A}}},
    {{{ExclusiveOr}, {JumpIfEqual, A}}},
    {{{ExclusiveOr}, {JumpIfNotEqual, A}}},
    {{{ExclusiveOr}, {And, C}}},
    {{{Equal}, {Equal}}},
    {{{Equal, B}, {Load}}},
    {{{Equal, B}, {And, C}, {JumpIfEqual, A}}},
    {{{Equal}, {Less}, {And, C}, {JumpIfEqual, A}}},
    {{{Equal}, {Or, C}}},
    {{{Less}, {Or, C}}},
    {{{Less}, {Or, C}, {JumpIfEqual, A}}},
    {{{Less}, {And, C}, {JumpIfEqual, A}}},
    {{{LessOrEqual}, {Or, C}, {JumpIfEqual, A}}},
    {{{LessOrEqual}, {And, C}, {JumpIfEqual, A}}},
    {{{NotEqual}, {And, C}, {JumpIfEqual, A}}},
    // An IF, and the start of what it leads to
    {{{JumpIfEqual}, {Index}}},
    {{{JumpIfEqual}, {Load, Target}, {JumpIfEqual, A}}},
    {{{JumpIfLessOrEqual}, {Move, Target}}},
    // The tests of a SELECT CASE
    {{{Move}, {JumpIfEqual, A}, {JumpIfEqual}}},
    {{{JumpIfEqual}, {JumpIfEqual}, {JumpIfEqual}}},

    // Two indexes, in the structured form
    {{{Index}, {LoadIndexed, C}}},
    {{{Index}, {LoadIndexed, C}, {JumpIfEqual, A}}},
    {{{Index}, {LoadIndexed, C}, {JumpIfNotEqual, A}}},
    {{{Index, B}, {LoadIndexed, C}}},
    {{{Index, B}, {LoadIndexed, C}, {JumpIfNotEqual, A}}},
    {{{Index}, {StoreIndexed, C}}},

    // A call and what comes before it
    {{{Load}, {Call}}},
    {{{Move}, {Call}}},
    {{{Add}, {Call}}},
    {{{Subtract}, {Call}}},
    {{{JumpIfEqual}, {Call, Target}}},
    {{{Call}, {Nothing, Target}}},

    // The end of a loop's body
    {{{SetElement1}, {Next}}},
    {{{SetElement2}, {Next}}},
    {{{StoreIndexed}, {StepFor}}},
    {{{Index}, {StoreIndexed, C}, {StepFor}}},
    {{{Jump}, {StepFor, Target}}},
    {{{JumpIfEqual}, {StepFor, Target}}},
    // A loop that passes over most elements
    {{{LoadIndexed}, {JumpIfEqual, A}, {StepFor, Target}}},
    {{{LoadIndexed}, {JumpIfNotEqual, A}, {StepFor, Target}}},
    {{{LoadIndexed}, {JumpIfLess, A}, {StepFor, Target}}},

    // The end of a routine
    {{{Move}, {Return}}},
    {{{Move}, {Leave, B}}},
    {{{Add}, {Leave}}},
    {{{StoreIndexed}, {Leave}}},
    {{{StepFor}, {Leave}}},
    {{{Jump}, {Leave, Target}}},
    {{{JumpIfEqual, A}, {Leave}}},
    {{{JumpIfNotEqual}, {Leave}}},
    // The RETURN of an inlined FUNCTION, and the caller's test of it
    {{{Move}, {Jump}}},
    {{{JumpIfNotEqual}, {Move}, {Jump}}},
    {{{Move}, {Jump}, {JumpIfEqual, Target}}},
    {{{Move}, {Jump}, {Load, Target}, {JumpIfEqual, A}}},
    {{{JumpIfEqual, A}, {Move}, {Jump}, {ExclusiveOr, Target}}},

    // Assignments in a row, as at the start of a FOR
    {{{Move}, {Move}}},
    {{{Move}, {Move}, {Move}, {Move}}},
    {{{Move}, {Move}, {JumpIfEqual, A}}},
    {{{Move}, {OpenFor}}},
    {{{Move}, {Move}, {EnterFor}}},
    {{{Move}, {Move}, {Move}, {EnterFor}}},
    // clang-format on
});

/// Past the end of a row or of the table, there is a Halt.
constexpr Step stepOf(std::size_t row, std::size_t step) {
    return row < kRows.size() && step < kRows[row].size() ? kRows[row][step] : Step{};
}

/// Marks each instruction with the best shortcut that starts there. Call it on the whole program
/// whenever code has been added, since a new jump can break a link.
void choose(std::span<Instruction> code);

}  // namespace nova::shortcuts
