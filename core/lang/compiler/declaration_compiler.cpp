#include "lang/compiler/declaration_compiler.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "lang/limits.h"

namespace nova {

namespace tree = syntax::structured;

void DeclarationCompiler::declareConstant(const syntax::Name& name, Value value, double exactValue,
                                          std::uint32_t enumeration) {
    if (typeOfName(name.key) == kStringType && value.type != kStringType) {
        value = expressions_->mismatch(kStringType, value.type, name.at);
    }
    names_->declare(name, {.kind = Symbol::Kind::Constant,
                           .type = value.type,
                           .address = {.numbers = value.index, .strings = value.index},
                           .enumeration = enumeration,
                           .exactValue = exactValue});
}

double DeclarationCompiler::exactValueOf(const syntax::Expression& source, Value value) {
    if (value.type == kStringType) return 0;
    return emitter_->numberOf(expressions_->tryConstant(source, kDoubleType).value_or(value));
}

void DeclarationCompiler::declare(const tree::Const& constant) {
    emitter_->beginDeclaration();
    const syntax::Expression& source = constant.value;
    // One that no plain number can hold, such as 1E300, is a DOUBLE.
    std::optional<Value> value =
        expressions_->tryConstant(source, expressions_->precisionOf(source));
    if (!value) value = expressions_->tryConstant(source, kDoubleType);
    if (!value) value = expressions_->constant(source);
    if (isWide(value->type)) emitter_->program().hasWideNumbers = true;
    declareConstant(constant.name, *value, exactValueOf(source, *value));
}

void DeclarationCompiler::declare(const tree::Enum& enumeration) {
    emitter_->beginDeclaration();
    const std::uint32_t number = ++enumerationCount_;
    if (enumeration.name)
        names_->declare(*enumeration.name, {.kind = Symbol::Kind::Type, .enumeration = number});
    float next = 0;
    double exact = 0;
    for (const auto& [name, value] : enumeration.members) {
        if (value) {
            next = constantNumber(*value);
            exact = exactValueOf(*value, emitter_->constant(next));
        }
        declareConstant(name, emitter_->constant(next), exact, number);
        next += 1;
        exact += 1;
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
        const Type& added = emitter_->program().types[fieldType];
        const Cells end = type.valueCount() + added.valueCount();
        if (!checkSize(end.numbers, end.strings, field.name.at)) break;
        type.fields.push_back(
            {.name = field.name.spelling, .type = fieldType, .offset = type.size});
        type.size = type.size + added.size;
        type.wideCount += added.wideCount;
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
        declared.parameters.push_back(argumentFor(parameter));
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

Routine::Argument DeclarationCompiler::argumentFor(const tree::Declaration& parameter) {
    TypeId type = elementTypeOf(parameter);
    if (parameter.hasEmptyBrackets) {
        const Type& element = emitter_->program().types[type];
        type = intern({.name = element.name + "()",
                       .size = element.size,
                       .element = type,
                       .isOpenArray = true});
    }
    if (!parameter.passing) return {.type = type, .isByReference = !isScalar(type)};
    const bool isByReference = parameter.passing->key == "BYREF";
    if (!isByReference && !isScalar(type)) {
        emitter_->fault({Error::Syntax, "An array or a record is always passed by reference."},
                        parameter.passing->at);
    }
    return {.type = type, .isByReference = isByReference || !isScalar(type)};
}

void DeclarationCompiler::declareParameters(const tree::Routine& source, Routine& routine) {
    using Kind = Routine::Slot::Kind;
    emitter_->beginDeclaration();
    if (routine.isFunction) {
        const Symbol& result = names_->declare(source.header.name, {.type = routine.resultType});
        routine.result = result.address.of(result.type);
        routine.isUnusual = result.type != kNumberType;
    }
    for (std::size_t i = 0; i < source.parameters.size(); ++i) {
        const syntax::Name& name = source.parameters[i].name;
        const auto [type, isByReference] = routine.parameters[i];
        if (!isByReference) {
            const Register target = names_->declare(name, {.type = type}).address.of(type);
            routine.slots.push_back({type == kStringType ? Kind::String : Kind::Number, target});
            if (isWide(type)) routine.slots.push_back({Kind::Number, target + 1});
            if (type == kStringType) routine.isUnusual = true;
            continue;
        }
        const bool isArray = emitter_->program().types[type].isOpenArray;
        const Register pair = emitter_->allocate({.numbers = isArray ? 3U : 2U}).numbers;
        names_->declare(name, {.kind = Symbol::Kind::Reference, .type = type, .index = pair});
        const Cells size = emitter_->program().types[type].size;
        if (size.numbers > 0) routine.slots.push_back({Kind::NumberAddress, pair});
        if (size.strings > 0) routine.slots.push_back({Kind::StringAddress, pair + 1});
        if (isArray) routine.slots.push_back({Kind::Number, pair + 2});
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
    } else if (name.key == "INTEGER" || name.key == "LONG") {
        type = kIntegerType;
    } else if (name.key == "DOUBLE") {
        type = kDoubleType;
    } else if (name.key != "NUMBER" && name.key != "SINGLE") {
        emitter_->fault(
            {Error::Syntax, name.spelling + " is not a type. Use NUMBER, INTEGER, LONG, DOUBLE, "
                                            "STRING, or a TYPE or ENUM declared above."},
            name.at);
    }
    if (isWide(type)) emitter_->program().hasWideNumbers = true;
    if (implied == kStringType && type != kStringType)
        expressions_->mismatch(implied, type, name.at);
    return type;
}

TypeId DeclarationCompiler::typeOf(const tree::Dim& dim) {
    const bool hasList = dim.value && dim.value->kind == syntax::Expression::Kind::List;
    if (!dim.declaration.hasEmptyBrackets || !hasList) return typeOf(dim.declaration);
    const syntax::Expression last{.name = dim.value->name,
                                  .number = static_cast<double>(dim.value->operands.size() - 1)};
    return typeOf(tree::Declaration{.name = dim.declaration.name,
                                    .dimensions = {{.last = last}},
                                    .type = dim.declaration.type});
}

TypeId DeclarationCompiler::typeOf(const tree::Declaration& declaration) {
    const TypeId element = elementTypeOf(declaration);
    if (declaration.hasEmptyBrackets) {
        emitter_->fault(
            {Error::Syntax, "An array needs bounds, as in (9), or a list of first values."},
            declaration.name.at);
    }
    if (declaration.dimensions.empty()) return element;
    if (declaration.dimensions.size() > limits::kDimensions) {
        emitter_->fault(tooManyDimensionsFault(), declaration.name.at);
        return element;
    }

    const Type& each = emitter_->program().types[element];
    Type array{
        .name = each.name, .size = each.size, .element = element, .wideCount = each.wideCount};
    for (const tree::Range& range : declaration.dimensions) {
        Bounds bounds = boundsOf(range);
        if (!checkSize(std::uint64_t{array.valueCount().numbers} * bounds.count,
                       std::uint64_t{array.size.strings} * bounds.count, declaration.name.at)) {
            bounds.count = 1;
        }
        array.size = array.size * bounds.count;
        array.wideCount *= bounds.count;
        array.name += (array.dimensions.empty() ? "(" : ", ") + std::to_string(bounds.lowest) +
                      " TO " + std::to_string(bounds.lowest + static_cast<int>(bounds.count) - 1);
        array.dimensions.push_back(bounds);
    }
    array.name += ")";
    return intern(std::move(array));
}

/// Arrays of the same shape are the same type, so that one can be assigned to another.
TypeId DeclarationCompiler::intern(Type array) {
    std::vector<Type>& types = emitter_->program().types;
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
    const Value value = expressions_->constant(expression);
    const Value plain = expressions_->convert(value, kNumberType, expression.name.at);
    if (!plain.isConstant()) emitter_->fault(overflowFault(), expression.name.at);
    return emitter_->program().numbers[plain.index];
}

bool DeclarationCompiler::checkSize(std::uint64_t numbers, std::uint64_t strings, Location at) {
    const bool fits = numbers <= limits::kNumberCells && strings <= limits::kStringCells;
    if (!fits) emitter_->fault(outOfCellsFault(), at);
    return fits;
}

}  // namespace nova
