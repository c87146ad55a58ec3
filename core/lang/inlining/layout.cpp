#include "lang/inlining/layout.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace nova::inlining {
namespace {

void reverseCondition(Instruction& jump) {
    if (jump.op == Op::JumpIfEqual || jump.op == Op::JumpIfNotEqual) {
        jump.op = jump.op == Op::JumpIfEqual ? Op::JumpIfNotEqual : Op::JumpIfEqual;
        return;
    }
    jump.op = jump.op == Op::JumpIfLess ? Op::JumpIfLessOrEqual : Op::JumpIfLess;
    std::swap(jump.a, jump.b);
}

/// Makes one instruction of a test that only skips a jump, as in IF ... THEN EXIT SUB.
void foldSkippedJumps(std::span<Draft> drafts) {
    std::vector<bool> isTarget(drafts.size());
    for (const Draft& draft : drafts) {
        if (mayJump(draft.instruction.op)) isTarget[draft.instruction.c] = true;
    }
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        Instruction& test = drafts[i].instruction;
        if (test.op == Op::Jump && test.c == i + 1) test = {};
        if (!isConditionalJump(test.op)) continue;
        std::size_t jump = i + 1;
        while (drafts[jump].instruction.op == Op::Nothing && !isTarget[jump]) ++jump;
        if (drafts[jump].instruction.op != Op::Jump || isTarget[jump] || test.c != jump + 1)
            continue;

        reverseCondition(test);
        test.c = drafts[jump].instruction.c;
        for (Draft& skipped : drafts.subspan(i + 1, jump - i))
            drafts[i].toll += std::exchange(skipped, {}).cost;
    }
}

/// The cost of all the drafts before each, and last of all their total.
std::vector<std::int32_t> costsBefore(std::span<const Draft> drafts) {
    std::vector<std::int32_t> costs{0};
    costs.reserve(drafts.size() + 1);
    for (const Draft& draft : drafts) costs.push_back(costs.back() + draft.cost);
    return costs;
}

/// Sends each jump past the Nothings and other jumps at its target.
void threadJumps(std::span<Draft> drafts, std::span<const std::int32_t> before) {
    constexpr int kMostHops = 4;  // DO : LOOP would go on for ever
    std::vector<CodeIndex> firstWork(drafts.size());
    for (auto i = static_cast<CodeIndex>(drafts.size()); i-- > 0;)
        firstWork[i] = drafts[i].instruction.op == Op::Nothing ? firstWork[i + 1] : i;

    for (Draft& draft : drafts) {
        if (!mayJump(draft.instruction.op)) continue;
        CodeIndex& target = draft.instruction.c;
        for (int hops = 0;; ++hops) {
            draft.toll += before[firstWork[target]] - before[target];
            target = firstWork[target];
            const Draft& there = drafts[target];
            if (there.instruction.op != Op::Jump || &there == &draft || hops == kMostHops) break;
            draft.toll += there.cost + there.toll;
            target = there.instruction.c;
        }
    }
}

/// The VM settles the budget at a call and at a return from these instructions' own counts.
bool canPrepay(const Instruction& instruction) {
    return instruction.op != Op::Call && instruction.op != Op::Leave && instruction.op != Op::Halt;
}

}  // namespace

void layOut(std::span<Draft> drafts, InlinedCode& inlined) {
    foldSkippedJumps(drafts);
    const std::vector<std::int32_t> before = costsBefore(drafts);
    threadJumps(drafts, before);

    // The VM goes on while it can afford to reach statement 0, and so must afford any toll too.
    const std::int32_t start = -before.back() - std::ranges::max(drafts, {}, &Draft::toll).toll;
    std::vector<Instruction>& code = inlined.code;
    code.push_back({.op = Op::Halt, .statement = start});  // each instruction has one before it
    inlined.origins.emplace_back();

    std::vector<CodeIndex> places;
    places.reserve(drafts.size());
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        const Draft& draft = drafts[i];
        places.push_back(static_cast<CodeIndex>(code.size()));
        if (draft.instruction.op != Op::Nothing || (draft.cost > 0 && !canPrepay(code.back()))) {
            code.push_back(draft.instruction);
            inlined.origins.push_back(draft.origin);
        } else {
            inlined.origins.back().prepaid += draft.cost;
        }
        code.back().statement = start + before[i + 1];
    }

    for (std::size_t i = 0; i < drafts.size(); ++i) {
        const Draft& draft = drafts[i];
        if (draft.entryFor != 0) {
            const std::int32_t toll = code[places[i] - 1].statement - (start + before[i]);
            inlined.entries[draft.entryFor] = {.index = places[i], .toll = toll};
        }
        if (!mayJump(draft.instruction.op)) continue;
        Instruction& jump = code[places[i]];
        if (isPricedJump(jump.op)) setRefund(jump, before[jump.c] - before[i + 1] - draft.toll);
        jump.c = places[jump.c];
    }
}

}  // namespace nova::inlining
