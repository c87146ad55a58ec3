#include "debug/inspection.h"

#include <algorithm>
#include <utility>

#include "lang/source/charset.h"
#include "lang/text.h"

namespace nova::debug {
namespace {

using Kind = ControlEntry::Kind;

bool isCall(const ControlEntry& entry) {
    return entry.kind != Kind::For && entry.kind != Kind::Do;
}

std::string nameOf(const Vm& vm, const ControlEntry& call) {
    const Program& program = *vm.program();
    if (call.kind == Kind::Routine) return program.routines[call.owner].name;
    const Instruction& caller = program.code[call.resume - 1];
    if (call.kind == Kind::Fn) {
        const auto function = std::ranges::find_if(program.globals, [&](const auto& entry) {
            return entry.second.kind == Symbol::Kind::Fn && entry.second.index == caller.d;
        });
        return "FN " + function->second.name;
    }
    if (caller.op != Op::Gosub) return "ON ... GOSUB";
    // Comment lines have no code, so several lines can start at the same place.
    const auto line = std::ranges::find(program.lines, caller.c,
                                        [](const auto& entry) { return entry.second.start; });
    return line == program.lines.end() ? "GOSUB" : "GOSUB " + std::to_string(line->first);
}

std::vector<Bounds> dimensionsOf(const Vm& vm, const Variable& array) {
    if (!array.numberedArray) return vm.program()->types[array.type].dimensions;
    std::vector<Bounds> dimensions;
    for (const std::uint32_t extent : vm.arrays()[*array.numberedArray].extents) {
        dimensions.push_back({.count = extent});
    }
    return dimensions;
}

/// "(2, 5)" for the element at `position`.
std::string indexesOf(const std::vector<Bounds>& dimensions, std::uint32_t position) {
    std::string text = ")";
    for (std::size_t i = dimensions.size(); i-- > 0;) {
        const int index = dimensions[i].lowest + static_cast<int>(position % dimensions[i].count);
        text.insert(0, (i == 0 ? "(" : ", ") + std::to_string(index));
        position /= dimensions[i].count;
    }
    return text;
}

std::string describeAs(TypeId type, double number) {
    return std::string(trimmed(formatInFull(number, type)));
}

Variable withContents(const Vm& vm, Variable variable) {
    const Type& type = vm.program()->types[variable.type];
    const std::vector<Bounds> dimensions = dimensionsOf(vm, variable);
    if (!dimensions.empty()) {
        variable.partCount = 1;
        for (const Bounds bounds : dimensions) variable.partCount *= bounds.count;
        variable.value = type.name;
        if (variable.numberedArray) variable.value += indexesOf(dimensions, variable.partCount - 1);
    } else if (!isScalar(variable.type)) {
        variable.partCount = static_cast<std::uint32_t>(type.fields.size());
        variable.value = type.name;
    } else if (variable.type == kStringType) {
        variable.value = describe(vm.strings()[variable.address.strings]);
    } else {
        const float* cell = &vm.numbers()[variable.address.numbers];
        variable.value = describeAs(variable.type, numberAt(cell, variable.type));
    }
    return variable;
}

std::vector<Variable> variablesIn(const Vm& vm, const Scope& scope) {
    std::vector<Variable> variables;
    for (const auto& [key, symbol] : scope) {
        Variable variable{.label = symbol.name,
                          .expression = symbol.name,
                          .type = symbol.type,
                          .address = symbol.address};
        if (symbol.kind == Symbol::Kind::Reference) {
            const Vm::Referent referent = vm.referentOf(symbol);
            variable.type = referent.type;
            variable.address = referent.address;
        } else if (symbol.kind == Symbol::Kind::Array &&
                   !vm.arrays()[symbol.index].extents.empty()) {
            variable.numberedArray = symbol.index;
            variable.label += "()";
        } else if (symbol.kind != Symbol::Kind::Variable) {
            continue;
        }
        variables.push_back(withContents(vm, std::move(variable)));
    }
    return variables;
}

}  // namespace

std::vector<StackFrame> callStack(const Vm& vm) {
    std::vector<StackFrame> frames;
    Location at = vm.statement().at;
    for (std::size_t i = vm.stack().size(); i-- > 0;) {
        const ControlEntry& entry = vm.stack()[i];
        if (!isCall(entry)) continue;
        frames.push_back({.name = nameOf(vm, entry), .at = at});
        at = vm.statementOf(entry.resume - 1).at;
    }
    frames.push_back({.name = "main", .at = at});
    return frames;
}

std::size_t callDepth(const Vm& vm) {
    return static_cast<std::size_t>(std::ranges::count_if(vm.stack(), isCall));
}

std::optional<std::uint32_t> currentRoutine(const Vm& vm) {
    if (vm.stack().empty() || vm.stack().back().kind != Kind::Routine) return std::nullopt;
    return vm.stack().back().owner;
}

std::vector<Variable> globalVariables(const Vm& vm) {
    return variablesIn(vm, vm.program()->globals);
}

std::vector<Variable> localVariables(const Vm& vm) {
    const std::optional<std::uint32_t> routine = currentRoutine(vm);
    if (!routine) return {};
    return variablesIn(vm, vm.program()->routines[*routine].locals);
}

Variable partOf(const Vm& vm, const Variable& whole, std::uint32_t index) {
    const std::vector<Type>& types = vm.program()->types;
    const Type& type = types[whole.type];
    if (!type.fields.empty()) {
        const Field& field = type.fields[index];
        return withContents(vm, {.label = field.name,
                                 .expression = whole.expression + "." + field.name,
                                 .type = field.type,
                                 .address = whole.address + field.offset});
    }
    const std::string label = indexesOf(dimensionsOf(vm, whole), index);
    Variable element{.label = label, .expression = whole.expression + label, .type = whole.type};
    if (whole.numberedArray) {
        const Array& array = vm.arrays()[*whole.numberedArray];
        element.value = whole.type == kStringType ? describe(array.strings[index])
                                                  : describe(array.numbers[index]);
        return element;
    }
    element.type = type.element;
    element.address = whole.address + (types[type.element].size * index);
    return withContents(vm, std::move(element));
}

std::string describe(const Vm::Answer& answer) {
    if (const auto* text = std::get_if<std::string>(&answer)) return "\"" + toUtf8(*text) + "\"";
    if (const auto* fault = std::get_if<Fault>(&answer)) return fault->hint;
    const TypeId type = std::holds_alternative<float>(answer) ? kNumberType : kDoubleType;
    return describeAs(type, numberIn(answer).value_or(0));
}

}  // namespace nova::debug
