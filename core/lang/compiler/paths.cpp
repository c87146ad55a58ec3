// The part of ExpressionCompiler that works out what a name, an element or a field refers to.

#include <algorithm>
#include <cmath>

#include "lang/compiler/expression_compiler.h"
#include "lang/syntax/reserved_words.h"
#include "lang/syntax/statement_parser.h"
#include "lang/text.h"

namespace nova {

Value ExpressionCompiler::named(const Expression& path) {
    const Program& program = emitter_->program();
    const std::string& key = path.name.key;
    if (const Symbol* routine = routineNamed(path)) {
        return callRoutine(*routine, path.name, path.operands, true);
    }
    if (const Symbol* symbol = constantNamed(path)) {
        return counted({.type = symbol->type, .index = symbol->address.of(symbol->type)});
    }

    // The program's own names come first, so that a new function never breaks an old program.
    bool isProgramsOwn = !path.hasBrackets || program.claimedArrays.contains(key);
    if (emitter_->isStructured()) {
        const Symbol* symbol = names_->find(key);
        isProgramsOwn = path.kind == Expression::Kind::Field ||
                        (symbol != nullptr && !(path.hasBrackets && isScalar(symbol->type)));
    }
    if (!isProgramsOwn) {
        const auto forms = program.vocabulary->find(key);
        // A numbered program may read an array that it has never claimed.
        const bool isElement =
            !emitter_->isStructured() && !forms.empty() && forms.front().parameters.empty();
        if (!forms.empty() && forms.front().command->isFunction() && !isElement) {
            return callCommand(path.name, path.operands, true);
        }
        if (words::contains(words::kAbsentFunctions, key)) {
            emitter_->fault(unsupportedFault(key), path.name.at);
        }
    }
    return load(*emitter_, scalarPlace(path));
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
    const bool isArray = !emitter_->program().types[found.type].dimensions.empty();
    return faultyPlace({Error::TypeMismatch,
                        path.name.spelling + (isArray ? " is an array. Give it an index."
                                                      : " is a record. Name one of its fields.")},
                       path.name.at);
}

Place ExpressionCompiler::placeOfType(TypeId type, const Expression& path, bool isHeld) {
    const bool isPath = path.kind == Expression::Kind::Name || path.kind == Expression::Kind::Field;
    Place found = isPath ? place(path, isHeld) : Place{.type = value(path).type};
    if (found.type != type) mismatch(type, found.type, path.name.at);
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
        element.indexes.push_back(
            {.value = (isHeld ? emitter_->snapshot(position) : position).index});
    }
    return element;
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
    if (indexes.empty() || indexes.size() != array.dimensions.size()) return false;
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
        const float constant = emitter_->numberOf(index);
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

}  // namespace nova
