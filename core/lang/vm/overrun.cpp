// A FUNCTION that runs too long. Its time runs out anywhere, often in a routine that its loop
// calls, so the last stretch is watched to find the loop itself.

#include <algorithm>

#include "lang/limits.h"
#include "lang/vm/vm.h"

namespace nova {

void Vm::followTrail() {
    constexpr std::int32_t kStatementsFollowed = limits::kFrameBudget;
    if (budget_ > kStatementsFollowed - limits::kFunctionOverdraft) {
        trail_ = {};
    } else if (trail_.depth == 0 || stack_.size() < trail_.depth) {
        trail_ = {.depth = stack_.size(), .first = next_, .last = next_};
    } else if (stack_.size() == trail_.depth) {
        trail_.first = std::min(trail_.first, next_);
        trail_.last = std::max(trail_.last, next_);
    }
}

void Vm::failForOverrun(Peripherals& peripherals) {
    const std::vector<Instruction>& code = program_->code;
    std::optional<CodeIndex> turn;  // the last jump back, which closes the outermost loop
    for (CodeIndex i = trail_.first;
         i < code.size() && code[i].statement <= code[trail_.last].statement; ++i) {
        if (mayJump(code[i].op) && code[i].c <= i && code[i].c >= trail_.first) turn = i;
    }
    if (!turn || query_ != nullptr) {
        fail({Error::OutOfMemory,
              "This function has run for too long. A frame cannot end inside one, "
              "so long work belongs in a SUB."},
             peripherals);
        return;
    }
    const StatementInfo& statement = statementOf(*turn);
    failAt({Error::EndlessLoop,
            "This loop has run for too long inside a FUNCTION, where a frame cannot end. Give it a "
            "way out, or do such long work in a SUB."},
           statement.at, statement.line, peripherals);
}

}  // namespace nova
