#pragma once

#include <cstdint>
#include <span>

#include "lang/inlining/inlined_code.h"

namespace nova::inlining {

/// An instruction of a body whose calls have been written out. A jump's target is another of them.
/// Where a call or a return needs no work, there is a Nothing, which still has its cost.
struct Draft {
    Instruction instruction;
    InlinedCode::Origin origin;
    std::int32_t cost = 0;   // in statements
    std::int32_t toll = 0;   // what taking its jump costs besides
    CodeIndex entryFor = 0;  // the place in the plain code that leads here, if any
};

/// Shortens the drafts' jumps, drops their Nothings, and appends them to the inlined code.
void layOut(std::span<Draft> drafts, InlinedCode& inlined);

}  // namespace nova::inlining
