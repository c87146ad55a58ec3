#pragma once

#include <cstdint>
#include <span>

#include "lang/compiler/emitter.h"

/// A Call holds all that the VM needs to know of its routine, so that it has nothing to look up.
namespace nova {

/// `sources` has a register for each of the routine's slots, and then a FUNCTION's first result.
Value emitCall(Emitter& emitter, std::uint32_t routine, std::span<const Register> sources);

/// Completes the calls that were compiled before their routines.
void linkCalls(Program& program);

/// Works out the refund of each jump from `first` on, once all have their targets.
void priceJumps(Program& program, CodeIndex first = Program::kEntry);

}  // namespace nova
