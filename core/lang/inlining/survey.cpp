#include "lang/inlining/survey.h"

#include <algorithm>
#include <optional>

#include "lang/inlining/inlined_code.h"
#include "lang/inlining/operands.h"

namespace nova::inlining {
namespace {

// In instructions, with those of the routines that are inlined in it.
constexpr std::size_t kLargestRoutine = 64;
constexpr std::size_t kLargestWithOneCaller = 400;

constexpr std::size_t kMostSlots = 16;

/// A list is copied wherever its instruction is, or becomes a Move for each argument.
std::size_t listLengthOf(const Instruction& instruction, const Program& program) {
    if (instruction.op == Op::Call) return program.routines[instruction.d].slots.size();
    return instruction.op == Op::Command ? instruction.c : 0;
}

/// Through such a parameter, a routine can change its caller's own numbers.
bool takesScalarByReference(const Routine& routine) {
    return std::ranges::any_of(routine.parameters, [](Routine::Argument parameter) {
        return parameter.isByReference && isScalar(parameter.type);
    });
}

}  // namespace

Survey::Survey(const Program& program)
    : program_(&program),
      isReachable_(program.code.size()),
      isTarget_(program.code.size()),
      isAssigned_(program.numbers.size()),
      isShared_(program.numbers.size()) {
    // The routines follow the main program, in order.
    Body main{.first = Program::kEntry};
    for (const Routine& routine : program.routines) {
        (bodies_.empty() ? main : bodies_.back()).end = routine.entry;
        bodies_.push_back({.first = routine.entry});
        markShared(routine.locals, false);
    }
    (bodies_.empty() ? main : bodies_.back()).end = static_cast<CodeIndex>(program.code.size());
    bodies_.push_back(main);

    markShared(program.globals, true);
    findReachable();
    findAssigned();
    choose();
}

bool Survey::deliversResult(CodeIndex index) const {
    const Instruction& instruction = program_->code[index];
    const std::optional<Operands> operands = operandsOf(instruction, *program_);
    if (!operands || !operands->writesA || mayJump(instruction.op)) return false;
    const Instruction& next = program_->code[index + 1];
    return next.op == Op::Leave && program_->routines[next.d].isFunction &&
           next.b == instruction.a && next.statement == instruction.statement &&
           !isTarget_[index + 1];
}

bool Survey::mayAlias(const Routine& called, Register parameter, Register argument) const {
    return !isAssigned_[parameter] && !(isShared_[argument] && called.changesState);
}

/// One pass is enough, since only a loop jumps backward, and it is entered from the top.
void Survey::findReachable() {
    for (Body& body : bodies_) {
        bool fallsThrough = true;
        for (CodeIndex i = body.first; i < body.end; ++i) {
            isReachable_[i] = fallsThrough || isTarget_[i];
            if (!isReachable_[i]) continue;
            const Instruction& instruction = program_->code[i];
            if (mayJump(instruction.op)) {
                isTarget_[instruction.c] = true;
                body.hasLoop = body.hasLoop || instruction.c <= i;
            }
            fallsThrough = instruction.op != Op::Jump && instruction.op != Op::Leave;
        }
    }
}

void Survey::findAssigned() {
    for (CodeIndex i = Program::kEntry; i < program_->code.size(); ++i) {
        const std::optional<Operands> operands = operandsOf(program_->code[i], *program_);
        if (operands && operands->writesA && !deliversResult(i))
            isAssigned_[program_->code[i].a] = true;
    }
}

/// A local record or array counts too, since it may be passed by reference.
void Survey::markShared(const Scope& scope, bool isGlobal) {
    for (const auto& [name, symbol] : scope) {
        if (symbol.kind != Symbol::Kind::Variable || (!isGlobal && isScalar(symbol.type))) continue;
        std::fill_n(isShared_.begin() + symbol.address.numbers,
                    program_->types[symbol.type].size.numbers, true);
    }
}

bool Survey::isSuitable(std::size_t routine) const {
    if (routine == program_->routines.size()) return false;  // the main program
    const Routine& declared = program_->routines[routine];
    if (declared.isUnusual || declared.slots.size() > kMostSlots ||
        takesScalarByReference(declared))
        return false;
    for (CodeIndex i = bodies_[routine].first; i < bodies_[routine].end; ++i) {
        const Instruction& instruction = program_->code[i];
        if (!operandsOf(instruction, *program_)) return false;
        if (instruction.op == Op::Call && takesScalarByReference(program_->routines[instruction.d]))
            return false;
    }
    return true;
}

/// A routine is judged after all that it calls. So one that may come to recursion never is.
void Survey::choose() {
    struct Tally {
        std::vector<std::size_t> callers;  // once for each call
        std::size_t unjudgedCalls = 0;
        std::size_t size = 0;
        std::size_t listed = 0;
        std::uint32_t depth = 0;
    };
    std::vector<Tally> tallies(bodies_.size());
    std::vector<std::size_t> ready;
    for (std::size_t body = 0; body < bodies_.size(); ++body) {
        tallies[body].size = bodies_[body].end - bodies_[body].first;
        for (CodeIndex i = bodies_[body].first; i < bodies_[body].end; ++i) {
            tallies[body].listed += listLengthOf(program_->code[i], *program_);
            if (program_->code[i].op != Op::Call) continue;
            tallies[program_->code[i].d].callers.push_back(body);
            ++tallies[body].unjudgedCalls;
        }
        if (tallies[body].unjudgedCalls == 0) ready.push_back(body);
    }

    while (!ready.empty()) {
        const std::size_t body = ready.back();
        ready.pop_back();
        const Tally& own = tallies[body];
        const std::size_t largest =
            own.callers.size() == 1 ? kLargestWithOneCaller : kLargestRoutine;
        const bool isInlined =
            own.size <= largest && own.depth < InlinedCode::kDeepest && isSuitable(body);
        bodies_[body].isInlined = isInlined;
        for (const std::size_t caller : own.callers) {
            Tally& outer = tallies[caller];
            if (isInlined) {
                outer.size += own.size;
                outer.listed += own.listed;
                outer.depth = std::max(outer.depth, own.depth + 1);
            }
            if (--outer.unjudgedCalls == 0) ready.push_back(caller);
        }
    }
    for (std::size_t body = 0; body < bodies_.size(); ++body) {
        if (bodies_[body].needsOwnCopy()) totalSize_ += tallies[body].size + tallies[body].listed;
    }
}

}  // namespace nova::inlining
