// Arrays and records.

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "lang/limits.h"
#include "lang/vm/vm.h"

namespace nova {
namespace {

void transferCells(auto* source, std::uint32_t count, auto* target, bool isMutual) {
    if (isMutual) {
        std::swap_ranges(source, source + count, target);
    } else {
        std::copy_n(source, count, target);
    }
}

}  // namespace

MaybeFault Vm::readIndexes(std::span<const Register> registers,
                           std::vector<std::uint32_t>& indexes) const {
    indexes.clear();
    for (const Register index : registers) {
        const float value = numbers_[index];
        if (value < 0 || value >= static_cast<float>(limits::kLastIndex + 1)) {
            return rangeFault("An index", 0, static_cast<int>(limits::kLastIndex), value);
        }
        indexes.push_back(static_cast<std::uint32_t>(value));
    }
    return {};
}

MaybeFault Vm::dimension(const Instruction& instruction) {
    std::vector<std::uint32_t> extents;
    if (MaybeFault fault = readIndexes(listOf(instruction), extents)) return fault;
    if (!arrays_[instruction.d].extents.empty()) {
        return Fault(
            Error::DoubleDimension,
            program_->arrays[instruction.d].name +
                " already has a size, from an earlier DIM or from being used without one.");
    }
    for (std::uint32_t& extent : extents) ++extent;
    return createArray(instruction.d, std::move(extents));
}

MaybeFault Vm::createArray(std::uint32_t index, std::vector<std::uint32_t> extents) {
    if (extents.size() > limits::kDimensions) return tooManyDimensionsFault();
    const bool holdsStrings = program_->arrays[index].type == kStringType;
    std::uint32_t& used = holdsStrings ? environment_.arrayStrings : environment_.arrayNumbers;
    const std::uint32_t room = (holdsStrings ? limits::kStringCells : limits::kNumberCells) - used;
    std::uint64_t size = 1;
    for (const std::uint32_t extent : extents) {
        size *= extent;
        if (size > room) return outOfCellsFault();
    }
    used += static_cast<std::uint32_t>(size);
    charge(static_cast<std::size_t>(size), holdsStrings ? 2 : kCellsPerStatement);
    arrays_[index].create(std::move(extents), holdsStrings);
    return {};
}

MaybeFault Vm::accessElement(const Instruction& instruction) {
    const Op op = instruction.op;
    const std::array<Register, 2> pair = {instruction.b, instruction.c};
    std::span<const Register> registers = pair;
    if (op == Op::GetElement1 || op == Op::SetElement1) registers = registers.first(1);
    if (op == Op::GetElement || op == Op::SetElement) registers = listOf(instruction);
    if (MaybeFault fault = readIndexes(registers, scratchIndexes_)) return fault;

    Array& array = arrays_[instruction.d];
    const bool isRead = op == Op::GetElement1 || op == Op::GetElement2 || op == Op::GetElement;
    if (array.extents.empty()) {
        // Using an array gives it a size, which a query must not do.
        if (isOnlyReading()) return Fault(Error::ArrayBounds, kQueryIsEarly);
        constexpr std::uint32_t kExtentWithoutDim = 11;
        std::vector<std::uint32_t> extents(registers.size(), kExtentWithoutDim);
        if (MaybeFault fault = createArray(instruction.d, std::move(extents))) return fault;
    }
    std::size_t position = 0;
    if (MaybeFault fault = array.locate(scratchIndexes_, position)) return fault;
    const auto transfer = [isRead](auto& inRegister, auto& inArray) {
        (isRead ? inRegister : inArray) = isRead ? inArray : inRegister;
    };
    if (array.strings.empty()) {
        transfer(numbers_[instruction.a], array.numbers[position]);
    } else {
        transfer(strings_[instruction.a], array.strings[position]);
    }
    return {};
}

MaybeFault Vm::accessIndexed(const Instruction& instruction) {
    const Subscript& subscript = program_->subscripts[instruction.d];
    const float index = numbers_[instruction.b];
    if (MaybeFault fault = subscript.bounds.check(index)) return fault;

    const Register address =
        subscript.apply(numbers_[instruction.c], static_cast<std::int32_t>(std::floor(index)));
    float& operand = numbers_[instruction.a];
    switch (instruction.op) {
        case Op::LoadIndexed: operand = numbers_[address]; break;
        case Op::StoreIndexed: numbers_[address] = operand; break;
        default: operand = cellFor(address);
    }
    return {};
}

void Vm::moveCells(const Instruction& instruction) {
    const auto& [op, shortcut, followsResult, a, b, c, d, statement] = instruction;
    if (op == Op::Erase) {
        std::fill_n(numbers_.begin() + a, b, 0.0F);
        std::fill_n(strings_.begin() + c, d, std::string());
        charge(b + (d * kCellsPerStatement), kCellsPerStatement);
        return;
    }
    const Register source = addressIn(numbers_[b]);
    if (op == Op::LoadString) {
        strings_[a] = strings_[source];
    } else if (op == Op::StoreString) {
        strings_[source] = strings_[a];
    } else if (const Register target = addressIn(numbers_[a]); target == source) {
        return;
    } else if (op == Op::CopyNumbers) {
        transferCells(&numbers_[source], c, &numbers_[target], d != 0);
        charge(c, kCellsPerStatement);
    } else {
        transferCells(&strings_[source], c, &strings_[target], d != 0);
        charge(c, 1);
    }
}

}  // namespace nova
