#include "lang/wide_number.h"

#include <algorithm>
#include <cmath>

#include "lang/arithmetic.h"
#include "lang/number.h"

namespace nova {
namespace {

constexpr double kIntegerEnd = 0x1p31;
constexpr int kDoubleDigits = 15;
/// From here on, a plain number has no fraction.
constexpr double kFirstWholeFloat = 0x1p23;

bool isWhole(double value) {
    return value == std::floor(value);
}

bool isExactlyWhole(double value) {
    return std::fabs(value) < kLastWholeDouble && isWhole(value);
}

Fault inexactFault() {
    return {Error::Overflow,
            "Whole numbers are exact only below 9007199254740992, even in the middle of an "
            "expression."};
}

/// The 32 bits of a LONG may be written with a sign or without, as in $FFFFFFFF.
bool has32Bits(double value) {
    return value >= -kIntegerEnd && value < 2 * kIntegerEnd;
}

std::uint32_t lowBitsOf(double value) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::floor(value)));
}

MaybeFault combineBits(Op op, double left, double right, double& result) {
    // A mask can take the low bits of a longer product.
    const bool isMasked = op == Op::And && (has32Bits(left) || has32Bits(right)) &&
                          std::max(std::fabs(left), std::fabs(right)) < kLastWholeDouble;
    if (!isMasked && !(has32Bits(left) && has32Bits(right))) {
        return Fault(Error::Overflow, "Bitwise operators work on 32 bits, which cannot hold " +
                                          describeNumber(has32Bits(left) ? right : left, 16) + ".");
    }
    const std::uint32_t a = lowBitsOf(left);
    const std::uint32_t b = lowBitsOf(right);
    std::uint32_t bits = 0;
    if (op == Op::ShiftLeft || op == Op::ShiftRight) {
        if (MaybeFault fault = checkShiftCount(right)) return fault;
        if (b < 32) bits = op == Op::ShiftLeft ? a << b : a >> b;
    } else if (op == Op::And) {
        bits = a & b;
    } else {
        bits = op == Op::Or ? a | b : a ^ b;
    }
    result = static_cast<std::int32_t>(bits);
    return {};
}

MaybeFault operate(WideOperation how, double left, double right, double& result) {
    switch (how.op) {
        case Op::Add: result = left + right; break;
        case Op::Subtract: result = left - right; break;
        case Op::Multiply: result = left * right; break;
        case Op::Power: return raise(left, right, result);
        case Op::WholeDivide:
        case Op::Modulo:
            if (std::fabs(left) >= kLastWholeDouble) return inexactFault();
            [[fallthrough]];
        case Op::Divide: return divide(how.op, left, right, result);
        default: return combineBits(how.op, left, right, result);
    }
    const bool mayHaveLostDigits = how.type == kExactType && std::fabs(result) >= kLastWholeDouble;
    if (mayHaveLostDigits && isExactlyWhole(left) && isExactlyWhole(right)) return inexactFault();
    return {};
}

/// Drops the digits that a plain number's fraction never had: 10 times a plain .7 is 7, and not
/// 6.99999988.
double asPlain(double value) {
    return std::fabs(value) < kFirstWholeFloat ? static_cast<float>(value) : value;
}

void appendNumberTypes(std::span<const Type> types, TypeId type, std::vector<TypeId>& list) {
    const Type& whole = types[type];
    if (whole.wideCount == 0) {
        list.insert(list.end(), whole.size.numbers, kNumberType);
    } else if (isScalar(type)) {
        list.push_back(type);
    } else if (whole.isArray()) {
        for (std::uint32_t i = whole.wideCount / types[whole.element].wideCount; i > 0; --i)
            appendNumberTypes(types, whole.element, list);
    } else {
        for (const Field& field : whole.fields) appendNumberTypes(types, field.type, list);
    }
}

}  // namespace

bool roundTo(TypeId type, double& value) {
    if (type == kNumberType) {
        const std::optional<float> number = toNumber(value);
        if (number) value = *number;
        return number.has_value();
    }
    if (type != kIntegerType) return std::isfinite(value);
    const double whole = std::rint(value);  // a half goes to the even side
    if (whole < -kIntegerEnd || whole >= kIntegerEnd) return false;
    value = whole;
    return true;
}

Fault overflowFault(TypeId type, double value) {
    if (type == kNumberType) return overflowFault();
    if (!std::isfinite(value)) return {Error::Overflow, "A DOUBLE goes up to about 1.8E+308."};
    return {Error::Overflow, "An INTEGER or LONG holds -2147483648 to 2147483647, not " +
                                 describeNumber(value, kDoubleDigits) + "."};
}

MaybeFault storeNumber(float* cell, TypeId type, double value) {
    if (!roundTo(type, value)) return overflowFault(type, value);
    putNumber(cell, type, value);
    return {};
}

MaybeFault calculateWide(const Instruction& instruction, float* numbers) {
    const auto how = std::bit_cast<WideOperation>(instruction.d);
    double left = numberAt(numbers + instruction.b, how.left);
    if (how.op == Op::Move) return storeNumber(numbers + instruction.a, how.type, left);
    double right = numberAt(numbers + instruction.c, how.right);
    if (how.op == Op::Order) {
        if (how.type == kBlendType && !isWhole(left) && !isWhole(right)) {
            left = asPlain(left);
            right = asPlain(right);
        }
        numbers[instruction.a] = truth(left < right) - truth(left > right);
        return {};
    }
    double result = 0;
    if (MaybeFault fault = operate(how, left, right, result)) return fault;
    if (how.type == kBlendType && !(isWhole(left) && isWhole(right))) result = asPlain(result);
    return storeNumber(numbers + instruction.a, how.type, result);
}

bool tryWide(const Instruction& instruction, float* numbers) {
    return !calculateWide(instruction, numbers);
}

std::string formatInFull(double value, TypeId type) {
    constexpr double kLastWholeFloat = 0x1p24;
    constexpr int kAllDigits = 16;
    if (isWhole(value) && std::fabs(value) <= (isWide(type) ? kLastWholeDouble : kLastWholeFloat))
        return formatNumber(value, kAllDigits);
    return type == kNumberType || type == kBlendType ? formatNumber(value)
                                                     : formatNumber(value, kDoubleDigits);
}

std::vector<double> readNumbers(std::span<const Type> types, TypeId type, const float* cells) {
    std::vector<TypeId> list;
    appendNumberTypes(types, type, list);
    std::vector<double> values;
    values.reserve(list.size());
    for (const TypeId each : list) {
        values.push_back(numberAt(cells, each));
        cells += types[each].size.numbers;
    }
    return values;
}

MaybeFault writeNumbers(std::span<const Type> types, TypeId type, float* cells,
                        std::span<const double> values) {
    constexpr double kLargestPlain = 0x1.fffffep126;
    std::vector<TypeId> list;
    appendNumberTypes(types, type, list);
    MaybeFault fault;
    for (std::size_t i = 0; i < list.size(); ++i) {
        double value = values[i];
        if (!roundTo(list[i], value)) {
            if (!fault) fault = overflowFault(list[i], value);
            value = list[i] == kIntegerType ? std::clamp(value, -kIntegerEnd, kIntegerEnd - 1)
                                            : std::copysign(kLargestPlain, value);
        }
        putNumber(cells, list[i], value);
        cells += types[list[i]].size.numbers;
    }
    return fault;
}

}  // namespace nova
