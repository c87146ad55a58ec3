#include "lang/compiler/linking.h"

#include <vector>

namespace nova {
namespace {

void link(Program& program, Instruction& call) {
    const Routine& routine = program.routines[call.d];
    call.c = routine.entry;
    Register* const list = &program.operandLists[call.b];
    const std::uint32_t count = list[0];
    for (std::uint32_t i = 0; i < count; ++i)
        list[2 + (2 * i)] = i < routine.slots.size() ? routine.slots[i].target : routine.result;
    if (routine.isUnusual) list[0] = kUnusualCall;
}

}  // namespace

Value emitCall(Emitter& emitter, std::uint32_t routine, std::span<const Register> sources) {
    std::vector<Register> list = {static_cast<Register>(sources.size())};
    for (const Register source : sources) list.insert(list.end(), {source, 0});
    Program& program = emitter.program();
    const Value result = emitter.compute(program.routines[routine].resultType, Op::Call,
                                         emitter.list(list), 0, routine);
    link(program, program.code.back());  // a debugger's query is linked by this alone
    return result;
}

void linkCalls(Program& program) {
    for (Instruction& instruction : program.code) {
        if (instruction.op != Op::Call) continue;
        // Its routine had been compiled if it was found to be unusual.
        if (program.operandLists[instruction.b] != kUnusualCall) link(program, instruction);
    }
}

void priceJumps(Program& program, CodeIndex first) {
    for (Instruction& jump : std::span(program.code).subspan(first)) {
        if (isPricedJump(jump.op))
            setRefund(jump, program.code[jump.c - 1].statement - jump.statement);
    }
}

}  // namespace nova
