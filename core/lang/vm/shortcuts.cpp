#include "lang/vm/shortcuts.h"

#include <utility>
#include <vector>

namespace nova::shortcuts {
namespace {

bool isBetween(Op op, Op first, Op last) {
    return op >= first && op <= last;
}

/// Those that leave their result for the next instruction to use.
bool givesNumber(Op op) {
    return isBetween(op, Move, Absolute) || op == CompareStrings || op == GetElement1 ||
           op == GetElement2 || op == Offset || op == Index || op == Load || op == LoadIndexed;
}

/// Any other way to arrive, such as a RETURN or a NEXT, comes after an instruction with no result.
bool namesTarget(Op op) {
    return mayJump(op) || op == OpenDo;
}

/// Where the order of two operands does not matter, the linked one goes first. That halves the
/// rows.
void putFirst(Instruction& instruction, Register linked) {
    auto& [op, shortcut, followsResult, a, b, c, d, statement] = instruction;
    if ((op == Add || op == Multiply || op == Equal) && c == linked) std::swap(b, c);
    if ((op == JumpIfEqual || op == JumpIfNotEqual) && b == linked) std::swap(a, b);
}

bool fits(Step step, std::span<const Instruction> code, std::size_t index) {
    if (index >= code.size() || code[index].op != step.op) return false;
    if (step.link == None) return true;
    const Instruction& instruction = code[index];
    const std::array operands = {instruction.a, instruction.b, instruction.c};
    return instruction.followsResult &&
           operands[static_cast<std::size_t>(step.link) - 1] == code[index - 1].a;
}

/// Longer is better, and then more links. A row that does not fit is worth 0.
int worthOf(const Row& row, std::span<const Instruction> code, std::size_t index) {
    int worth = 0;
    for (const Step step : row) {
        if (step.op == Halt) break;
        if (!fits(step, code, index++)) return 0;
        worth += step.link == None ? 2 : 3;
    }
    return worth;
}

void findLinks(std::span<Instruction> code) {
    std::vector<bool> isTarget(code.size() + 1);
    for (const Instruction& instruction : code) {
        if (namesTarget(instruction.op)) isTarget[instruction.c] = true;
    }
    for (std::size_t i = 1; i < code.size(); ++i) {
        code[i].followsResult = givesNumber(code[i - 1].op) && !isTarget[i];
        if (code[i].followsResult) putFirst(code[i], code[i - 1].a);
    }
}

}  // namespace

void choose(std::span<Instruction> code) {
    findLinks(code);
    for (std::size_t i = 1; i < code.size(); ++i) {
        int best = 0;
        for (std::size_t row = 1; row < kRows.size(); ++row) {
            if (kRows[row].front().op != code[i].op) continue;
            if (const int worth = worthOf(kRows[row], code, i); worth > best) {
                best = worth;
                code[i].shortcut = static_cast<std::uint8_t>(row);
            }
        }
    }
}

}  // namespace nova::shortcuts
