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
        const Type& type = program_->types[b];
        std::fill_n(numbers_.begin() + a, type.size.numbers, 0.0F);
        std::fill_n(strings_.begin() + c, type.size.strings, std::string());
        charge(type.valueCount().numbers + (type.size.strings * kCellsPerStatement),
               kCellsPerStatement);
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
        const Type& type = program_->types[c];
        transferCells(&numbers_[source], type.size.numbers, &numbers_[target], d != 0);
        charge(type.valueCount().numbers, kCellsPerStatement);
    } else {
        const std::uint32_t count = program_->types[c].size.strings;
        transferCells(&strings_[source], count, &strings_[target], d != 0);
        charge(count, 1);
    }
}

MaybeFault Vm::convertArray(const Instruction& instruction) {
    const auto cellsAt = [this](Register address) {
        return &numbers_[addressIn(numbers_[address])];
    };
    const std::vector<double> values =
        readNumbers(program_->types, instruction.d, cellsAt(instruction.b));
    charge(values.size(), kCellsPerStatement);
    return writeNumbers(program_->types, instruction.c, cellsAt(instruction.a), values);
}

MaybeFault Vm::findElement(const Instruction& instruction) {
    const float* const parameter = &numbers_[instruction.d];
    const Type& array = program_->types[addressIn(parameter[2])];
    const std::span<const Register> indexes = listOf(instruction);
    if (indexes.size() != array.dimensions.size()) return rankFault(array.dimensions.size());
    std::uint32_t position = 0;
    for (std::size_t i = 0; i < indexes.size(); ++i) {
        const Bounds bounds = array.dimensions[i];
        const float index = numbers_[indexes[i]];
        if (MaybeFault fault = bounds.check(index)) return fault;
        position = (position * bounds.count) +
                   static_cast<std::uint32_t>(static_cast<int>(std::floor(index)) - bounds.lowest);
    }
    const Cells offset = program_->types[array.element].size * position;
    numbers_[instruction.a] = cellFor(addressIn(parameter[0]) + offset.numbers);
    numbers_[instruction.a + 1] = cellFor(addressIn(parameter[1]) + offset.strings);
    return {};
}

MaybeFault Vm::findBound(const Instruction& instruction) {
    return program_->types[addressIn(numbers_[instruction.b])].findBound(
        numbers_[instruction.c], instruction.d != 0, numbers_[instruction.a]);
}

}  // namespace nova
