#pragma once

#include <cstddef>
#include <cstdint>

#include "console/console.h"

/// Estimates of the memory that things hold.
namespace nova::debug {

/// What each copy of a console holds. That leaves out the program and the large memories.
[[nodiscard]] std::size_t bytesOf(const Console& console);
/// The large memories: the tiles, the copper, XRAM and the stored strings. If `other` is not null,
/// the parts that the two consoles share are not counted.
[[nodiscard]] std::size_t sharedBytesOf(const Console& console, const Console* other);
[[nodiscard]] std::size_t bytesOf(const Program& program);

/// What it takes to copy a console, in units of Vm::effort().
[[nodiscard]] std::int64_t effortOfCopying(const Console& console);

}  // namespace nova::debug
