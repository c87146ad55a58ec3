#include "lang/swap/reach.h"

namespace nova::swap {
namespace {

bool mayGoOn(const Instruction& instruction) {
    switch (instruction.op) {
        case Op::Jump:
        case Op::Return:
        case Op::ReturnFn:
        case Op::Leave:
        case Op::New:
        case Op::End:
        case Op::Halt:
        case Op::Fail: return false;
        default: return true;
    }
}

}  // namespace

std::vector<std::uint8_t> reachableFrom(const Program& program, std::vector<CodeIndex> starts,
                                        bool passesClear) {
    std::vector<std::uint8_t> isReached(program.code.size());
    while (!starts.empty()) {
        const CodeIndex index = starts.back();
        starts.pop_back();
        if (index >= isReached.size() || isReached[index] != 0) continue;
        isReached[index] = 1;
        const Instruction& instruction = program.code[index];
        if (instruction.op == Op::Clear && !passesClear) continue;
        if (mayGoOn(instruction)) starts.push_back(index + 1);
        if (mayJump(instruction.op)) starts.push_back(instruction.c);
        if (instruction.op == Op::Call) starts.push_back(program.routines[instruction.d].entry);
        for (std::uint32_t i = 1; instruction.op == Op::On && i <= instruction.c; ++i)
            starts.push_back(index + 1 + i);
    }
    return isReached;
}

}  // namespace nova::swap
