#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "lang/bytecode.h"
#include "lang/fault.h"
#include "lang/symbols.h"

/// The structured form's INTEGER, LONG and DOUBLE. A double holds any of them exactly, so one kind
/// of register and one instruction serve all three. The register is two of the plain ones, which
/// lets records, recursion and calls move wide numbers without knowing of them.
namespace nova {

/// The number of any numeric type that starts at `cell`.
inline double numberAt(const float* cell, TypeId type) {
    if (type == kNumberType) return *cell;
    double value = 0;
    std::memcpy(&value, cell, sizeof value);
    return value;
}

/// `value` must fit the type already.
inline void putNumber(float* cell, TypeId type, double value) {
    if (type == kNumberType) {
        *cell = static_cast<float>(value);
    } else {
        std::memcpy(cell, &value, sizeof value);
    }
}

/// Rounds `value` as storing it in that type does. False, with no change, if it is too large.
[[nodiscard]] bool roundTo(TypeId type, double& value);
[[nodiscard]] Fault overflowFault(TypeId type, double value);
/// Rounds and stores. A fault leaves the cell alone.
[[nodiscard]] MaybeFault storeNumber(float* cell, TypeId type, double value);

/// The operand d of an Op::Wide.
struct WideOperation {
    Op op = Op::Move;  // from Op::Add to Op::ShiftRight but no comparison, or Op::Order
    std::uint8_t left = kNumberType;
    std::uint8_t right = kNumberType;
    std::uint8_t type = kNumberType;  // that it works in, and gives unless it is an Op::Order

    [[nodiscard]] static std::uint32_t packed(Op op, TypeId left, TypeId right, TypeId type) {
        return std::bit_cast<std::uint32_t>(WideOperation{op, static_cast<std::uint8_t>(left),
                                                          static_cast<std::uint8_t>(right),
                                                          static_cast<std::uint8_t>(type)});
    }
};

/// Performs an Op::Wide. The compiler folds constants with it too. A fault changes nothing.
[[nodiscard]] MaybeFault calculateWide(const Instruction& instruction, float* numbers);
/// The same for the VM's quick loop, which need only know that all went well.
[[nodiscard]] bool tryWide(const Instruction& instruction, float* numbers);

/// As the structured form prints it: a whole number in full for as long as the type holds every
/// one, and any other with the digits that the type is good for.
[[nodiscard]] std::string formatInFull(double value, TypeId type);

/// The numbers of a whole variable, in the order declared.
[[nodiscard]] std::vector<double> readNumbers(std::span<const Type> types, TypeId type,
                                              const float* cells);
/// The reverse. One that is too large for its place becomes the largest that fits, and is a fault.
MaybeFault writeNumbers(std::span<const Type> types, TypeId type, float* cells,
                        std::span<const double> values);

}  // namespace nova
