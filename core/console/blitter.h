#pragma once

#include <cstdint>

#include "console/transfer.h"

/// The blitter's registers. Only the first does anything when it is written, so main memory holds
/// their values, and a program that never starts the blitter can use them as plain bytes.
namespace nova::blitter {

inline constexpr std::uint16_t kStartAddress = 0xBA83;
inline constexpr std::uint8_t kStart = 1;

/// Sets the registers to a plain copy or a fill.
void describe(const Transfer& transfer, Devices& devices);
/// Does what the registers describe, and leaves the result there. Returns the cost, in statements.
std::int32_t start(Devices& devices);

}  // namespace nova::blitter
