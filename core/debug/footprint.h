#pragma once

#include <cstddef>

#include "console/console.h"

/// Estimates of the memory that things hold.
namespace nova::debug {

/// Without its program and its large memories, which copies share.
[[nodiscard]] std::size_t bytesOf(const Console& console);
/// Of the tiles, the copper, XRAM and the stored strings, less what `other` shares, if there is
/// one.
[[nodiscard]] std::size_t sharedBytesOf(const Console& console, const Console* other);
[[nodiscard]] std::size_t bytesOf(const Program& program);

}  // namespace nova::debug
