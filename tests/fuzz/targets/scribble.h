#pragma once

#include <cstdint>

#include "fuzz/targets/target.h"

namespace nova::fuzz {

/// The rows of a maze of any size and shape, which is nearly always one that can be played.
/// Changing a maze's letters at random seldom gives such a one.
[[nodiscard]] Texts scribbleMaze(std::uint32_t seed);

}  // namespace nova::fuzz
