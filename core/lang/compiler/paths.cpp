// The part of ExpressionCompiler that works out what a name, an element or a field refers to.

#include <algorithm>
#include <cmath>

#include "lang/compiler/expression_compiler.h"
#include "lang/syntax/reserved_words.h"
#include "lang/syntax/statement_parser.h"
#include "lang/text.h"

namespace nova {

Value ExpressionCompiler::named(const Expression& path, TypeId precision) {
    const std::string& key = path.name.key;
    if (const Symbol* routine = routineNamed(path)) {
        return callRoutine(*routine, path.name, path.operands, true);
    }
    if (const Symbol* symbol = constantNamed(path)) {
        if (isWide(precision) && symbol->type != kStringType)
            return counted(emitter_->constant(symbol->exactValue, precision));
        return counted({.type = symbol->type, .index = symbol->address.of(symbol->type)});
    }
    if (!functionNamed(path).empty()) return callCommand(path.name, path.operands, true, precision);
    if (!isProgramsOwn(path)) {
        if (emitter_->isStructured() && (key == "LBOUND" || key == "UBOUND")) return bound(path);
        if (words::contains(words::kAbsentFunctions, key)) {
            emitter_->fault(unsupportedFault(key), path.name.at);
        }
    }
    return load(*emitter_, scalarPlace(path));
}

/// The program's own names come first, so that a new function never breaks an old program.
bool ExpressionCompiler::isProgramsOwn(const Expression& path) const {
    const std::string& key = path.name.key;
    if (!emitter_->isStructured()) {
        if (path.hasBrackets) return emitter_->program().claimedNames.contains(key + "(");
        return !words::contains(words::kBareFunctions, key) ||
               emitter_->program().claimedNames.contains(key);
    }
    if (path.kind == Expression::Kind::Field) return true;
    const Symbol* symbol = names_->find(key);
    if (symbol == nullptr) return false;
    return !path.hasBrackets || (!isScalar(symbol->type) && symbol->kind != Symbol::Kind::Type);
}

std::span<const CommandForm> ExpressionCompiler::functionNamed(const Expression& path) const {
    if (isProgramsOwn(path)) return {};
    const std::span<const CommandForm> forms = emitter_->program().vocabulary->find(path.name.key);
    if (forms.empty() || !forms.front().command->isFunction()) return {};
    // A numbered program may read an array that it has never claimed.
    const bool isElement =
        !emitter_->isStructured() && path.hasBrackets && forms.front().parameters.empty();
    return isElement ? std::span<const CommandForm>() : forms;
}

Value ExpressionCompiler::bound(const Expression& call) {
    const std::span<const Expression> arguments = call.operands;
    const Place array = arguments.empty() ? Place() : anyPlace(arguments[0]);
    const Type& type = emitter_->program().types[array.type];
    if (!type.isArray() || arguments.size() > 2) {
        emitter_->fault({Error::Syntax, "Write " + call.name.key + "(array[, dimension])."},
                        call.name.at);
        return standIn(kNumberType);
    }
    countTerms(1);
    const bool isUpper = call.name.key == "UBOUND";
    const Value dimension = arguments.size() == 2 ? number(arguments[1]) : emitter_->constant(1);
    if (!type.isOpenArray && dimension.isConstant()) {
        float found = 0;
        const float which = emitter_->program().numbers[dimension.index];
        if (const MaybeFault fault = type.findBound(which, isUpper, found))
            emitter_->fault(*fault, call.name.at);
        return emitter_->constant(found);
    }
    emitter_->pointAt(call.name.at);
    return emitter_->compute(kNumberType, Op::Bound, typeRegisterOf(*emitter_, array),
                             dimension.index, isUpper ? 1 : 0);
}

const Symbol* ExpressionCompiler::constantNamed(const Expression& path) {
    if (!emitter_->isStructured() || path.hasBrackets) return nullptr;
    if (path.kind == Expression::Kind::Field) {  // Direction.Up is the same as Up
        const Expression& owner = path.operands[0];
        const Symbol* type =
            owner.kind == Expression::Kind::Name ? names_->find(owner.name.key) : nullptr;
        if (type == nullptr || type->kind != Symbol::Kind::Type) return nullptr;
        const Symbol* member = names_->findGlobal(path.name.key);
        if (member != nullptr && member->isMemberOf(*type)) return member;
        emitter_->fault({Error::Syntax, type->name + " has no member " + path.name.spelling + "."},
                        path.name.at);
        return nullptr;
    }
    const Symbol* symbol = names_->find(path.name.key);
    return symbol != nullptr && symbol->kind == Symbol::Kind::Constant ? symbol : nullptr;
}

Place ExpressionCompiler::place(const Expression& path, bool isHeld) {
    countTerms(1);
    if (!emitter_->isStructured()) return numberedPlace(path, isHeld);
    return structuredPlace(path, isHeld || callsRoutine(path));
}

Place ExpressionCompiler::scalarPlace(const Expression& path, bool isHeld) {
    Place found = place(path, isHeld);
    if (isScalar(found.type)) return found;
    const bool isArray = emitter_->program().types[found.type].isArray();
    return faultyPlace({Error::TypeMismatch,
                        path.name.spelling + (isArray ? " is an array. Give it an index."
                                                      : " is a record. Name one of its fields.")},
                       path.name.at);
}

Place ExpressionCompiler::anyPlace(const Expression& path) {
    const bool isPath = path.kind == Expression::Kind::Name || path.kind == Expression::Kind::Field;
    return isPath ? place(path) : Place{.type = value(path).type};
}

Place ExpressionCompiler::placeToCopy(TypeId type, const Expression& path) {
    Place found = anyPlace(path);
    const Type& to = emitter_->program().types[type];
    const Type& from = emitter_->program().types[found.type];
    const bool isConvertible = !to.dimensions.empty() && to.dimensions == from.dimensions &&
                               isNumeric(to.element) && isNumeric(from.element);
    if (found.type != type && !isConvertible) mismatch(type, found.type, path.name.at);
    return found;
}

Place ExpressionCompiler::faultyPlace(const Fault& fault, Location at) {
    emitter_->fault(fault, at);
    return {.offset = {.numbers = emitter_->temporary(kNumberType).index}, .isLocal = true};
}

Place ExpressionCompiler::numberedPlace(const Expression& path, bool isHeld) {
    if (!path.hasBrackets) {
        const Symbol& variable = names_->variable(path.name);
        return {.type = variable.type, .offset = variable.address, .at = path.name.at};
    }
    const Symbol& array = names_->array(path.name);
    Place element{.type = array.type, .array = array.index, .at = path.name.at};
    for (const Expression& index : path.operands) {
        const Value position = number(index);
        if (emitter_->program().countsFromOne) requireIndexFromOne(position, index.name.at);
        element.indexes.push_back(
            {.value = (isHeld ? emitter_->snapshot(position) : position).index});
    }
    return element;
}

/// Arrays are laid out from 0 all the same, so that only programs with OPTION BASE 1 pay for it.
void ExpressionCompiler::requireIndexFromOne(Value index, Location at) {
    const CodeIndex skip =
        emitter_->emit(Op::JumpIfLessOrEqual, emitter_->constant(1).index, index.index);
    emitter_->raise({Error::ArrayBounds, "With OPTION BASE 1, an index starts at 1."}, at);
    emitter_->patch(skip, emitter_->here());
}

Place ExpressionCompiler::structuredPlace(const Expression& path, bool isHeld) {
    Place found;
    std::span<const Expression> indexes = path.operands;
    if (path.kind == Expression::Kind::Field) {
        found = structuredPlace(indexes.front(), isHeld);
        indexes = indexes.subspan(1);
        if (!selectField(found, path.name)) {
            return faultyPlace(
                {Error::Syntax, "The type " + emitter_->program().types[found.type].name +
                                    " has no field " + path.name.spelling + "."},
                path.name.at);
        }
    } else {
        const Symbol* symbol = names_->find(path.name.key);
        if (symbol == nullptr) names_->reportUnknown(path.name);
        const bool isReference = symbol != nullptr && symbol->kind == Symbol::Kind::Reference;
        if (symbol == nullptr || (symbol->kind != Symbol::Kind::Variable && !isReference)) {
            return faultyPlace({Error::Syntax, path.name.spelling + " is not a variable."},
                               path.name.at);
        }
        found = {.type = symbol->type, .offset = symbol->address, .at = path.name.at};
        found.isLocal = !isReference && symbol == names_->findLocal(path.name.key);
        if (isReference) found.reference = symbol->index;
    }
    if (!path.hasBrackets || selectElement(found, indexes, isHeld)) return found;

    const std::size_t rank = emitter_->program().types[found.type].dimensions.size();
    const std::string needs = rank == 1 ? "1 index." : std::to_string(rank) + " indexes.";
    return faultyPlace({Error::ArrayBounds,
                        path.name.spelling + (rank == 0 ? " is not an array." : " needs " + needs)},
                       path.name.at);
}

bool ExpressionCompiler::selectField(Place& place, const syntax::Name& name) {
    for (const Field& field : emitter_->program().types[place.type].fields) {
        if (!std::ranges::equal(field.name, name.key, {}, toUpper)) continue;
        place.type = field.type;
        place.offset = place.offset + field.offset;
        return true;
    }
    return false;
}

bool ExpressionCompiler::selectElement(Place& place, std::span<const Expression> indexes,
                                       bool isHeld) {
    const Type& array = emitter_->program().types[place.type];
    if (indexes.empty()) return array.isArray();  // list() is the whole array
    if (array.isOpenArray) {
        selectOpenElement(place, indexes, isHeld);
        return true;
    }
    if (indexes.size() != array.dimensions.size()) return false;
    Cells stride = array.size;
    for (std::size_t i = 0; i < indexes.size(); ++i) {
        const Bounds bounds = array.dimensions[i];
        stride = {.numbers = stride.numbers / bounds.count,
                  .strings = stride.strings / bounds.count};
        Value index = number(indexes[i]);
        if (!index.isConstant()) {
            if (isHeld) index = emitter_->snapshot(index);
            place.indexes.push_back({.value = index.index, .bounds = bounds, .stride = stride});
            continue;
        }
        const float constant = emitter_->program().numbers[index.index];
        if (const MaybeFault fault = bounds.check(constant)) {
            emitter_->fault(*fault, indexes[i].name.at);
            continue;
        }
        const auto position = static_cast<std::int32_t>(std::floor(constant)) - bounds.lowest;
        place.offset = place.offset + (stride * static_cast<std::uint32_t>(position));
    }
    place.type = array.element;
    return true;
}

/// The element is found at once, and is then as if it had been passed by reference.
void ExpressionCompiler::selectOpenElement(Place& place, std::span<const Expression> indexes,
                                           bool isHeld) {
    std::vector<Register> registers;
    for (const Expression& index : indexes) {
        const Value position = number(index);
        registers.push_back((isHeld ? emitter_->snapshot(position) : position).index);
    }
    const Register addresses = emitter_->temporary(kDoubleType).index;  // for its two registers
    emitter_->pointAt(place.at);
    emitter_->emit(Op::Element, addresses, emitter_->list(registers),
                   static_cast<std::uint32_t>(registers.size()), place.reference.value_or(0));
    place.type = emitter_->program().types[place.type].element;
    place.reference = addresses;
}

}  // namespace nova
