#pragma once

#include <bit>
#include <cstdint>

namespace nova {

/// An index into the VM's numbers or its strings; the operation says which. Variables, constants
/// and temporaries all live there, so an operand needs no tag and no loading.
using Register = std::uint32_t;
/// An index into a program's code.
using CodeIndex = std::uint32_t;

/// Below, a, b, c and d are an instruction's operands; a$ is a string register; `list` is the c
/// registers at Program::operandLists[b]. A result always goes to a, and a jump always goes to c.
/// An address is a register's index, held as raw bits in a number register.
enum class Op : std::uint8_t {
    Nothing,
    Move,  // a = b

    // a = b (operator) c
    Add,
    Subtract,
    Multiply,
    Divide,
    WholeDivide,
    Modulo,
    Power,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    // The same, on whole numbers of d bits
    And,
    Or,
    ExclusiveOr,
    ShiftLeft,
    ShiftRight,

    Floor,     // a = INT(b)
    Absolute,  // a = ABS(b)

    Wide,   // a = b (operator) c in doubles, as the WideOperation packed into d says
    Order,  // only as such an operator: a plain -1, 0 or 1 as b is below, equal to or above c

    MoveString,      // a$ = b$
    Join,            // a$ = b$ + c$
    CompareStrings,  // a = -1, 0 or 1 as b$ is before, equal to or after c$

    Jump,
    // Jump if a (comparison) b
    JumpIfEqual,
    JumpIfNotEqual,
    JumpIfLess,
    JumpIfLessOrEqual,

    // The numbered form's array d, whose shape is known only at run time
    Dimension,    // creates it with the bounds in list
    GetElement1,  // a = d(b)
    SetElement1,  // d(b) = a
    GetElement2,  // a = d(b, c)
    SetElement2,  // d(b, c) = a
    GetElement,   // a or a$ = d(list)
    SetElement,   // d(list) = a or a$

    // The structured form's arrays and records, which are runs of registers
    Offset,        // a = address b + c
    Index,         // a = address c + index b, by Program::subscripts[d]
    Load,          // a = number at address b + c
    Store,         // number at address b + c = a
    LoadIndexed,   // Index and Load in one
    StoreIndexed,  // Index and Store in one
    LoadString,    // a$ = string at address b
    StoreString,   // string at address b = a$
    LoadWide,      // a = wide number at address b
    StoreWide,     // wide number at address b = a
    CopyNumbers,   // those of type c, from address b to address a; if d is 1, both ways
    CopyStrings,   // the same for strings
    ConvertArray,  // from type d at address b to type c at address a
    Erase,         // something of type b, whose numbers are at a and strings at c
    Element,       // a, a + 1 = the addresses of element (list) of the array parameter d
    Bound,         // a = lowest index, or highest if d is 1, of dimension c of the type in b

    // The numbered form's control flow, paired up at run time on the control stack
    Gosub,
    Return,
    On,        // picks the a-th of the c Jumps that follow; as a Gosub if d is 1
    OpenFor,   // variable a, limit b, step d
    Next,      // variable a, or the innermost loop if b is 1
    OpenDo,    // LOOP comes back to c
    Loop,      // goes round again if (a is not 0) equals b
    DefineFn,  // function d has the parameter a and the body that follows; then jumps
    CallFn,    // a = function d of b
    ReturnFn,  // gives b

    // The structured form's control flow
    EnterFor,      // variable a, limit b, step b + 1; jumps if there is nothing to do
    StepFor,       // the same operands; jumps to go round again
    EnterWideFor,  // as those two, for a variable of type d, whose step is at b + 2
    StepWideFor,
    Call,   // a or a$ = routine d, which starts at c, with a list at b (see kUnusualCall)
    Leave,  // returns from routine d, whose result is b or b$

    Command,      // a or a$ = form d of the vocabulary with the arguments in list
    WideCommand,  // the same, in the wide type that follows the list

    PrintNumber,  // a, of type d
    PrintString,  // a$
    PrintTab,     // to column a
    PrintSpaces,  // a of them
    PrintZone,
    PrintLineEnd,
    BeginInput,  // prompts with a$
    InputItem,   // a or a$, of type d; waits for a line when it has none
    EndInput,
    GetKey,   // a or a$, of type d
    Read,     // a or a$, of type d
    Restore,  // to DATA item c

    Charge,  // a more statements' worth of the budget, for the length of this one
    Clear,   // a is 1 if it is part of a RUN
    List,    // lines a to b
    New,
    Continue,
    Stop,
    End,
    Halt,  // the end of the code
    Fail,  // with Program::faults[d]
};

/// A Call's list is a count, and that many pairs of a source and a target register: one for each of
/// Routine::slots, and for a FUNCTION one that clears its result. If copying numbers is not all
/// that the call takes, this stands for the count.
inline constexpr std::uint32_t kUnusualCall = 0xFFFF'FFFF;

constexpr bool entersFor(Op op) {
    return op == Op::EnterFor || op == Op::EnterWideFor;
}
constexpr bool stepsFor(Op op) {
    return op == Op::StepFor || op == Op::StepWideFor;
}

constexpr bool isConditionalJump(Op op) {
    return op >= Op::JumpIfEqual && op <= Op::JumpIfLessOrEqual;
}

/// Whether its operand d holds a refund (see refundOf).
constexpr bool isPricedJump(Op op) {
    return op == Op::Jump || isConditionalJump(op) || op == Op::EnterFor || op == Op::StepFor;
}

/// Whether it may go to its operand c.
constexpr bool mayJump(Op op) {
    return isPricedJump(op) || op == Op::Gosub || op == Op::DefineFn || entersFor(op) ||
           stepsFor(op);
}

constexpr Register addressIn(float cell) {
    return std::bit_cast<Register>(cell);
}
constexpr float cellFor(Register address) {
    return std::bit_cast<float>(address);
}

struct Instruction {
    Op op = Op::Nothing;
    std::uint8_t shortcut = 0;   // a row of shortcuts::kRows that starts here
    bool followsResult = false;  // it is reached only from the one before, which gives a number
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::uint32_t c = 0;
    std::uint32_t d = 0;
    /// Statements are counted from 1 in the order of the code, so the difference between two
    /// instructions' counts is the cost of running from one to the other.
    std::int32_t statement = 0;
};

/// The statements that a jump saves against going straight on. It is negative for a jump back.
constexpr std::int32_t refundOf(const Instruction& jump) {
    return std::bit_cast<std::int32_t>(jump.d);
}
constexpr void setRefund(Instruction& jump, std::int32_t statements) {
    jump.d = std::bit_cast<std::uint32_t>(statements);
}

}  // namespace nova
