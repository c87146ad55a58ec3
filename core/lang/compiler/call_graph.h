#pragma once

#include <vector>

#include "lang/compiler/emitter.h"

namespace nova {

/// Given each routine's own effects, marks every routine that changes state or waits, itself or
/// through those it calls. Reports each FUNCTION that waits.
void spreadEffects(Emitter& emitter, std::vector<Effects> effects);

}  // namespace nova
