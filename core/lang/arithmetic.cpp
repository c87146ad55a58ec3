#include "lang/arithmetic.h"

#include <cmath>

#include "lang/number.h"
#include "lang/portable_math.h"

namespace nova {
namespace {

MaybeFault give(double value, float& result) {
    const std::optional<float> number = toNumber(value);
    if (!number) return overflowFault();
    result = *number;
    return {};
}

/// 16 bits are signed, as on the original. 24 bits are a float's whole range with either sign.
MaybeFault toBits(float value, std::uint32_t bits, std::int32_t& whole) {
    const std::int32_t end = bits == kNumberedBits ? 1 << 15 : 1 << 24;
    if (value < static_cast<float>(-end) || value >= static_cast<float>(end)) {
        return Fault(Error::FunctionCall,
                     "Bitwise operators take " + std::to_string(-end) + " to " +
                         std::to_string(end - 1) + ", not " + describeNumber(value, 10) + "." +
                         (bits == kNumberedBits ? "" : " A LONG has 32 bits."));
    }
    whole = static_cast<std::int32_t>(std::floor(value));
    return {};
}

MaybeFault combineBits(Op op, float left, float right, std::uint32_t bits, float& result) {
    std::int32_t a = 0;
    std::int32_t b = 0;
    if (MaybeFault fault = toBits(left, bits, a)) return fault;
    if (MaybeFault fault = toBits(right, bits, b)) return fault;
    if (op == Op::And) return give(a & b, result);
    return give(op == Op::Or ? a | b : a ^ b, result);
}

MaybeFault shift(Op op, float left, float right, std::uint32_t bits, float& result) {
    std::int32_t whole = 0;
    if (MaybeFault fault = toBits(left, bits, whole)) return fault;
    if (MaybeFault fault = checkShiftCount(right)) return fault;
    const auto count = static_cast<std::uint32_t>(right);
    if (count >= bits) return give(0, result);
    const std::uint32_t mask = (1U << bits) - 1;
    const std::uint32_t pattern = static_cast<std::uint32_t>(whole) & mask;
    const std::uint32_t moved = (op == Op::ShiftLeft ? pattern << count : pattern >> count) & mask;
    if (bits == kNumberedBits) return give(static_cast<std::int16_t>(moved), result);
    return give(moved, result);
}

}  // namespace

MaybeFault divide(Op op, double left, double right, double& result) {
    if (op != Op::Divide) {
        left = std::trunc(left);
        right = std::trunc(right);
    }
    if (right == 0) return Fault(Error::DivideByZero, "The divisor is 0.");
    result = op == Op::Modulo ? std::fmod(left, right) : left / right;
    if (op == Op::WholeDivide) result = std::trunc(result);
    return {};
}

MaybeFault raise(double base, double exponent, double& result) {
    if (base < 0 && exponent != std::floor(exponent)) {
        return Fault(Error::FunctionCall, "A negative number needs a whole power.");
    }
    result = base == 0 && exponent != 0 ? 0 : portable::pow(base, exponent);
    return {};
}

MaybeFault checkShiftCount(double count) {
    if (count >= 0 && count < 256) return {};
    return Fault(Error::FunctionCall, "A shift count must be 0 to 255.");
}

MaybeFault calculate(Op op, float left, float right, std::uint32_t bits, float& result) {
    switch (op) {
        case Op::Add: return give(left + right, result);
        case Op::Subtract: return give(left - right, result);
        case Op::Multiply: return give(left * right, result);
        case Op::Divide:
        case Op::WholeDivide:
        case Op::Modulo:
        case Op::Power: {
            double exact = 0;
            const MaybeFault fault =
                op == Op::Power ? raise(left, right, exact) : divide(op, left, right, exact);
            return fault ? fault : give(exact, result);
        }
        case Op::Equal: return give(truth(left == right), result);
        case Op::NotEqual: return give(truth(left != right), result);
        case Op::Less: return give(truth(left < right), result);
        case Op::LessOrEqual: return give(truth(left <= right), result);
        case Op::ShiftLeft:
        case Op::ShiftRight: return shift(op, left, right, bits, result);
        default: return combineBits(op, left, right, bits, result);
    }
}

}  // namespace nova
