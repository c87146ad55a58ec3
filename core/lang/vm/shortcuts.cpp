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
    if (step.link == None || step.link == Target) return true;
    const Instruction& instruction = code[index];
    const std::array operands = {instruction.a, instruction.b, instruction.c};
    return instruction.followsResult &&
           operands[static_cast<std::size_t>(step.link) - 1] == code[index - 1].a;
}

/// What a row saves, against a dispatch for each step. A step beyond a jump counts for little,
/// since the jump may not be taken, and the step may have begun a shortcut of its own.
constexpr int kSavingOfDispatch = 4;
constexpr int kSavingOfLink = 2;
constexpr int kSavingBeyondJump = 1;

struct Fit {
    std::size_t length = 0;  // as far as the first Target, or 0 if the row does not fit
    int saving = 0;
};

/// A quick look at the second step, on which most rows fail.
bool mayFit(const Row& row, std::span<const Instruction> code, std::size_t first) {
    const Step second = row[1];
    return second.op == Halt || second.link == Target ||
           (first + 1 < code.size() && code[first + 1].op == second.op);
}

Fit fitOf(const Row& row, std::span<const Instruction> code, std::size_t first) {
    Fit fit{.saving = -kSavingOfDispatch};
    bool hasJumped = false;
    for (std::size_t next = first; const Step step : row) {
        if (step.op == Halt) break;
        if (step.link == Target) {
            next = code[next - 1].c;
            hasJumped = true;
        }
        if (!fits(step, code, next++)) return {};
        if (hasJumped) {
            fit.saving += kSavingBeyondJump;
        } else {
            fit.saving += kSavingOfDispatch + (step.link == None ? 0 : kSavingOfLink);
            ++fit.length;
        }
    }
    return fit;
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
    std::vector<std::vector<std::uint8_t>> rowsOfOp(static_cast<std::size_t>(Fail) + 1);
    for (std::size_t row = 1; row < kRows.size(); ++row) {
        rowsOfOp[static_cast<std::size_t>(kRows[row].front().op)].push_back(
            static_cast<std::uint8_t>(row));
    }

    // From the end backward, so that a row does not take the first step of a better one.
    std::vector<int> savingFrom(code.size() + 1);
    for (std::size_t i = code.size(); i-- > 1;) {
        savingFrom[i] = savingFrom[i + 1];
        std::size_t chosenLength = 0;
        for (const std::uint8_t row : rowsOfOp[static_cast<std::size_t>(code[i].op)]) {
            if (!mayFit(kRows[row], code, i)) continue;
            const auto [length, saving] = fitOf(kRows[row], code, i);
            const int total = saving + savingFrom[i + length];
            if (length == 0 || std::pair(total, length) < std::pair(savingFrom[i], chosenLength))
                continue;
            savingFrom[i] = total;
            chosenLength = length;
            code[i].shortcut = row;
        }
    }
}

}  // namespace nova::shortcuts
