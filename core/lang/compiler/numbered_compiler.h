#pragma once

#include <span>

#include "lang/compiler/emitter.h"
#include "lang/syntax/numbered_parser.h"

namespace nova {

/// Appends lines to the program, followed by a Halt. They may jump to lines that it already has.
void compileNumbered(Emitter& emitter, std::span<const ParsedLine> lines);

}  // namespace nova
