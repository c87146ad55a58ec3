#pragma once

#include <cstddef>

#include "console/console.h"

/// Estimates of the memory that things hold.
namespace nova::debug {

/// Without its program, which copies share.
[[nodiscard]] std::size_t bytesOf(const Console& console);
[[nodiscard]] std::size_t bytesOf(const Program& program);

}  // namespace nova::debug
