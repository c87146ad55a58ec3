#pragma once

#include <cstdint>

#include "lang/bytecode.h"
#include "lang/fault.h"

namespace nova {

/// The width of the bitwise operators in each source form.
inline constexpr std::uint32_t kNumberedBits = 16;
inline constexpr std::uint32_t kStructuredBits = 24;

constexpr float truth(bool condition) {
    return condition ? -1.0F : 0.0F;
}

/// The meaning of each operator from Op::Add to Op::ShiftRight. The compiler folds constants with
/// it, and the VM comes here whenever its short cuts do not apply. A fault leaves `result` alone.
[[nodiscard]] MaybeFault calculate(Op op, float left, float right, std::uint32_t bits,
                                   float& result);

// The parts that wide numbers share. Their results are still to be rounded.
[[nodiscard]] MaybeFault divide(Op op, double left, double right, double& result);
[[nodiscard]] MaybeFault raise(double base, double exponent, double& result);
[[nodiscard]] MaybeFault checkShiftCount(double count);

}  // namespace nova
