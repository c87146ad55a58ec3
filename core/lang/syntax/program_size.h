#pragma once

#include <cstddef>
#include <span>

#include "lang/fault.h"
#include "lang/syntax/token.h"

namespace nova {

/// What these count for against limits::kProgramTokens. Each DATA item counts as one.
[[nodiscard]] std::size_t sizeOf(std::span<const Token> tokens);

[[nodiscard]] Fault programTooLargeFault();

}  // namespace nova
