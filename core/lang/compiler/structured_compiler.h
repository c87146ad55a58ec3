#pragma once

#include "lang/compiler/emitter.h"
#include "lang/syntax/structured_tree.h"

namespace nova {

/// Compiles a whole structured program: its main code, a Halt, and then its routines.
void compileStructured(Emitter& emitter, const syntax::structured::Block& module);

}  // namespace nova
