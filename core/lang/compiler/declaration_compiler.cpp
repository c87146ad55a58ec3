#include "lang/compiler/declaration_compiler.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "lang/limits.h"
#include "lang/syntax/reserved_words.h"

namespace nova {

namespace tree = syntax::structured;

void DeclarationCompiler::declareConstant(const syntax::Name& name, Value value,
                                          std::uint32_t enumeration) {
    if (typeOfName(name.key) == kStringType && value.type != kStringType) {
        value = expressions_->mismatch(kStringType, value.type, name.at);
    }
    names_->declare(name, {.kind = Symbol::Kind::Constant,
                           .type = value.type,
                           .address = {.numbers = value.index, .strings = value.index},
                           .enumeration = enumeration});
}

void DeclarationCompiler::declare(const tree::Const& constant) {
    emitter_->beginDeclaration();
    declareConstant(constant.name, expressions_->constant(constant.value));
}

void DeclarationCompiler::declare(const tree::Enum& enumeration) {
    emitter_->beginDeclaration();
    const std::uint32_t number = ++enumerationCount_;
    if (enumeration.name)
        names_->declare(*enumeration.name, {.kind = Symbol::Kind::Type, .enumeration = number});
    float next = 0;
    for (const auto& [name, value] : enumeration.members) {
        if (value) next = constantNumber(*value);
        declareConstant(name, emitter_->constant(next), number);
        next += 1;
    }
}

void DeclarationCompiler::declare(const tree::Record& record) {
    emitter_->beginDeclaration();
    Type type{.name = record.name.spelling};
    std::set<std::string> keys;
    std::uint32_t depth = 1;
    for (const tree::Declaration& field : record.fields) {
        if (!keys.insert(field.name.key).second) {
            emitter_->fault({Error::DoubleDimension,
                             type.name + " already has a field " + field.name.spelling + "."},
                            field.name.at);
        }
        const TypeId fieldType = typeOf(field);
        const Cells end = type.size + emitter_->program().types[fieldType].size;
        if (!checkSize(end.numbers, end.strings, field.name.at)) break;
        type.fields.push_back(
            {.name = field.name.spelling, .type = fieldType, .offset = type.size});
        type.size = end;
        depth = std::max(depth, depthOf(fieldType) + 1);
    }
    if (depth > limits::kBlockDepth) {
        emitter_->fault({Error::OutOfMemory,
                         "TYPEs go " + std::to_string(limits::kBlockDepth) + " deep at most."},
                        record.name.at);
    }
    if (record.fields.empty()) {
        emitter_->fault({Error::Syntax, "A TYPE needs at least one field."}, record.name.at);
    }
    std::vector<Type>& types = emitter_->program().types;
    recordDepths_[static_cast<TypeId>(types.size())] = depth;
    types.push_back(std::move(type));
    names_->declare(record.name,
                    {.kind = Symbol::Kind::Type, .type = static_cast<TypeId>(types.size() - 1)});
}

std::uint32_t DeclarationCompiler::depthOf(TypeId type) const {
    const Type& whole = emitter_->program().types[type];
    const auto found = recordDepths_.find(whole.dimensions.empty() ? type : whole.element);
    return found == recordDepths_.end() ? 0 : found->second;
}

void DeclarationCompiler::declare(const tree::Routine& routine) {
    emitter_->beginDeclaration();
    const syntax::Name& name = routine.header.name;
    Routine declared{.name = name.spelling, .at = name.at, .isFunction = routine.isFunction};
    for (const tree::Declaration& parameter : routine.parameters) {
        declared.parameterTypes.push_back(typeOf(parameter));
    }
    const TypeId resultType = typeOf(routine.header);
    if (isScalar(resultType)) {
        declared.resultType = resultType;
    } else {
        emitter_->fault({Error::TypeMismatch,
                         "A FUNCTION gives a number or a string. Have a SUB fill in a record."},
                        name.at);
    }
    std::vector<Routine>& routines = emitter_->program().routines;
    names_->declare(name, {.kind = Symbol::Kind::Routine,
                           .index = static_cast<std::uint32_t>(routines.size())});
    routines.push_back(std::move(declared));
}

void DeclarationCompiler::declareParameters(const tree::Routine& source, Routine& routine) {
    using Kind = Routine::Slot::Kind;
    emitter_->beginDeclaration();
    if (routine.isFunction) {
        const Symbol& result = names_->declare(source.header.name, {.type = routine.resultType});
        routine.result = result.address.of(result.type);
        routine.passesStrings = result.type == kStringType;
    }
    for (std::size_t i = 0; i < source.parameters.size(); ++i) {
        const syntax::Name& name = source.parameters[i].name;
        const TypeId type = routine.parameterTypes[i];
        if (isScalar(type)) {
            const Register target = names_->declare(name, {.type = type}).address.of(type);
            routine.slots.push_back({type == kStringType ? Kind::String : Kind::Number, target});
            if (type == kStringType) routine.passesStrings = true;
            continue;
        }
        const Register pair = emitter_->allocate({.numbers = 2}).numbers;
        names_->declare(name, {.kind = Symbol::Kind::Reference, .type = type, .index = pair});
        const Cells size = emitter_->program().types[type].size;
        if (size.numbers > 0) routine.slots.push_back({Kind::NumberAddress, pair});
        if (size.strings > 0) routine.slots.push_back({Kind::StringAddress, pair + 1});
    }
}

TypeId DeclarationCompiler::elementTypeOf(const tree::Declaration& declaration) {
    const TypeId implied = typeOfName(declaration.name.key);
    if (!declaration.type) return implied;
    const syntax::Name& name = *declaration.type;
    const Symbol* symbol = names_->findGlobal(name.key);
    TypeId type = kNumberType;
    if (symbol != nullptr && symbol->kind == Symbol::Kind::Type) {
        type = symbol->type;
    } else if (name.key == "STRING") {
        type = kStringType;
    } else if (!words::contains(words::listOf("NUMBER", "INTEGER", "LONG", "SINGLE", "DOUBLE"),
                                name.key)) {
        emitter_->fault(
            {Error::Syntax, name.spelling + " is not a type. Use NUMBER, STRING, or a " +
                                "TYPE or ENUM declared above."},
            name.at);
    }
    if (implied == kStringType && type != kStringType)
        expressions_->mismatch(implied, type, name.at);
    return type;
}

TypeId DeclarationCompiler::typeOf(const tree::Declaration& declaration) {
    const TypeId element = elementTypeOf(declaration);
    if (declaration.dimensions.empty()) return element;
    if (declaration.dimensions.size() > limits::kDimensions) {
        emitter_->fault(tooManyDimensionsFault(), declaration.name.at);
        return element;
    }

    std::vector<Type>& types = emitter_->program().types;
    Type array{.name = types[element].name, .size = types[element].size, .element = element};
    for (const tree::Range& range : declaration.dimensions) {
        Bounds bounds = boundsOf(range);
        if (!checkSize(std::uint64_t{array.size.numbers} * bounds.count,
                       std::uint64_t{array.size.strings} * bounds.count, declaration.name.at)) {
            bounds.count = 1;
        }
        array.size = array.size * bounds.count;
        array.name += (array.dimensions.empty() ? "(" : ", ") + std::to_string(bounds.lowest) +
                      " TO " + std::to_string(bounds.lowest + static_cast<int>(bounds.count) - 1);
        array.dimensions.push_back(bounds);
    }
    array.name += ")";

    // Arrays of the same shape are the same type, so that one can be assigned to another.
    const auto [known, isNew] =
        arrayTypes_.try_emplace(array.name, static_cast<TypeId>(types.size()));
    if (isNew) types.push_back(std::move(array));
    return known->second;
}

Bounds DeclarationCompiler::boundsOf(const tree::Range& range) {
    const float lowest = range.first ? std::floor(constantNumber(*range.first)) : 0;
    const float highest = std::floor(constantNumber(range.last));
    constexpr auto kFarthest = static_cast<float>(limits::kNumberCells);
    if (highest < lowest) {
        emitter_->fault({Error::ArrayBounds, "The last index is below the first."},
                        range.last.name.at);
    } else if (lowest < -kFarthest || highest > kFarthest) {
        emitter_->fault(outOfCellsFault(), range.last.name.at);
    } else {
        return {.lowest = static_cast<std::int32_t>(lowest),
                .count = static_cast<std::uint32_t>(highest - lowest) + 1};
    }
    return {.count = 1};
}

float DeclarationCompiler::constantNumber(const syntax::Expression& expression) {
    Value value = expressions_->constant(expression);
    if (value.type != kNumberType) {
        value = expressions_->mismatch(kNumberType, value.type, expression.name.at);
    }
    return emitter_->numberOf(value);
}

bool DeclarationCompiler::checkSize(std::uint64_t numbers, std::uint64_t strings, Location at) {
    const bool fits = numbers <= limits::kNumberCells && strings <= limits::kStringCells;
    if (!fits) emitter_->fault(outOfCellsFault(), at);
    return fits;
}

}  // namespace nova
