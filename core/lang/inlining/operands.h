#pragma once

#include <optional>

#include "lang/program.h"

namespace nova::inlining {

/// Which of an instruction's operands are number registers.
struct Operands {
    bool writesA = false;
    bool readsA = false;
    bool readsB = false;
    bool readsC = false;
};

/// Empty for a rare instruction. A routine that has one is not inlined.
[[nodiscard]] inline std::optional<Operands> operandsOf(const Instruction& instruction,
                                                        const Program& program) {
    const Op op = instruction.op;
    if (op >= Op::Add && op <= Op::ShiftRight)
        return Operands{.writesA = true, .readsB = true, .readsC = true};
    if (isConditionalJump(op)) return Operands{.readsA = true, .readsB = true};
    switch (op) {
        case Op::Move:
        case Op::Floor:
        case Op::Absolute:
        case Op::Offset:
        case Op::Load: return Operands{.writesA = true, .readsB = true};
        case Op::Index:
        case Op::LoadIndexed: return Operands{.writesA = true, .readsB = true, .readsC = true};
        case Op::Store: return Operands{.readsA = true, .readsB = true};
        case Op::StoreIndexed: return Operands{.readsA = true, .readsB = true, .readsC = true};
        case Op::CopyNumbers:
            // A SWAP of two numbers may have a parameter's address.
            if (isScalar(instruction.c)) return std::nullopt;
            return Operands{.readsA = true, .readsB = true};
        case Op::CompareStrings:
        case Op::EnterFor:
        case Op::StepFor: return Operands{.writesA = true};
        case Op::Call:
            return Operands{.writesA = program.routines[instruction.d].resultType == kNumberType};
        case Op::Command:
            return Operands{.writesA = !program.vocabulary->forms()[instruction.d].givesString};
        case Op::Nothing:
        case Op::MoveString:
        case Op::Join:
        case Op::Jump:
        case Op::Erase:
        case Op::Leave:
        case Op::Restore:
        case Op::Charge: return Operands{};
        default: return std::nullopt;
    }
}

}  // namespace nova::inlining
