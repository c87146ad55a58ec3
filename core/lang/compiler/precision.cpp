// The part of ExpressionCompiler that chooses between plain and wide numbers, and converts them.

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "lang/compiler/expression_compiler.h"
#include "lang/text.h"

namespace nova {
namespace {

// Literals and constants are none of these: they take the precision of what is round them.
constexpr unsigned kPlain = 1;
constexpr unsigned kInteger = 2;
constexpr unsigned kDouble = 4;

unsigned ingredientsOfType(TypeId type) {
    switch (type) {
        case kNumberType: return kPlain;
        case kIntegerType:
        case kExactType: return kInteger;
        case kBlendType: return kInteger | kPlain;
        case kDoubleType: return kDouble;
        default: return 0;
    }
}

TypeId precisionFor(unsigned ingredients) {
    if ((ingredients & kDouble) != 0) return kDoubleType;
    if ((ingredients & kInteger) == 0) return kNumberType;
    return (ingredients & kPlain) != 0 ? kBlendType : kExactType;
}

}  // namespace

TypeId ExpressionCompiler::precisionOf(const Expression& expression, TypeId partner) const {
    const unsigned ofPartner = isWide(partner) ? ingredientsOfType(partner) : 0;
    return precisionFor(ingredientsOf(expression) | ofPartner);
}

TypeId ExpressionCompiler::precisionOfComparison(const Expression& comparison) const {
    return precisionFor(ingredientsOf(comparison.operands[0]) |
                        ingredientsOf(comparison.operands[1]));
}

TypeId ExpressionCompiler::precisionOfArguments(std::span<const CommandForm> forms,
                                                std::span<const Expression> arguments) const {
    return precisionFor(ingredientsOf(forms, arguments));
}

unsigned ExpressionCompiler::ingredientsOf(const Expression& expression) const {
    using Kind = Expression::Kind;
    const Program& program = emitter_->program();
    if (!program.hasWideNumbers) return 0;
    if (expression.kind == Kind::Operation && expression.op != syntax::Operator::Compare) {
        unsigned ingredients = 0;
        for (const Expression& operand : expression.operands) ingredients |= ingredientsOf(operand);
        return ingredients;
    }
    if (expression.kind != Kind::Name && expression.kind != Kind::Field) return 0;
    if (const Symbol* routine = routineNamed(expression))
        return ingredientsOfType(program.routines[routine->index].resultType);
    const std::span<const CommandForm> forms = functionNamed(expression);
    if (forms.empty()) return ingredientsOfType(typeOfPath(expression));
    if (forms.front().givesString) return 0;
    const bool isPure = forms.front().command->kind == Command::Kind::PureFunction;
    return ingredientsOf(forms, expression.operands) | (isPure ? 0 : kPlain);
}

unsigned ExpressionCompiler::ingredientsOf(std::span<const CommandForm> forms,
                                           std::span<const Expression> arguments) const {
    unsigned ingredients = 0;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (hasParameter(forms, i, Parameter::Type::Real))
            ingredients |= ingredientsOf(arguments[i]);
    }
    return ingredients;
}

TypeId ExpressionCompiler::typeOfPath(const Expression& path) const {
    const std::vector<Type>& types = emitter_->program().types;
    TypeId type = kStringType;
    if (path.kind == Expression::Kind::Field) {
        for (const Field& field : types[typeOfPath(path.operands[0])].fields) {
            if (std::ranges::equal(field.name, path.name.key, {}, toUpper)) type = field.type;
        }
    } else if (const Symbol* symbol = names_->find(path.name.key)) {
        using enum Symbol::Kind;
        if (symbol->kind == Variable || symbol->kind == Reference || isWide(symbol->type))
            type = symbol->type;
    }
    return path.hasBrackets && types[type].isArray() ? types[type].element : type;
}

Value ExpressionCompiler::convert(Value value, TypeId type, Location at) {
    if (value.type == type) return value;
    if (!isNumeric(value.type) || !isNumeric(type)) return mismatch(type, value.type, at);
    if (isWide(value.type) && isWide(type) && type != kIntegerType) {
        value.type = type;
        return value;
    }
    return calculateWide(Op::Move, value, value, type, at);
}

Value ExpressionCompiler::calculateWide(Op op, Value left, Value right, TypeId type, Location at) {
    const std::uint32_t how = WideOperation::packed(op, left.type, right.type, type);
    const TypeId resultType = op == Op::Order ? kNumberType : type;
    if (left.isConstant() && right.isConstant()) {
        std::array<float, 4> cells{};
        putNumber(cells.data(), left.type, emitter_->numberOf(left));
        putNumber(&cells[2], right.type, emitter_->numberOf(right));
        const MaybeFault fault = nova::calculateWide({.c = 2, .d = how}, cells.data());
        if (!fault) return emitter_->constant(numberAt(cells.data(), resultType), resultType);
        cannotFold(*fault, at);
    }
    emitter_->pointAt(at);
    return emitter_->compute(resultType, Op::Wide, left.index, right.index, how);
}

Value ExpressionCompiler::literal(double number, TypeId precision, Location at) {
    countTerms(1);
    if (roundTo(precision, number)) return emitter_->constant(number, precision);
    if (!isTrying_) emitter_->fault(overflowFault(), at);
    return emitter_->temporary(precision);
}

std::optional<Value> ExpressionCompiler::tryConstant(const Expression& expression,
                                                     TypeId precision) {
    const CodeIndex start = emitter_->here();
    const bool wasInDeclaration = std::exchange(isInDeclaration_, true);
    const bool wasTrying = std::exchange(isTrying_, true);
    const Value result = value(expression, precision);
    isTrying_ = wasTrying;
    isInDeclaration_ = wasInDeclaration;
    emitter_->discardFrom(start);
    return result.isConstant() ? std::optional(result) : std::nullopt;
}

Value ExpressionCompiler::shown(const Expression& expression) {
    const Value plain = value(expression);
    if (!emitter_->isStructured() || !plain.isConstant() || plain.type != kNumberType ||
        isTrying_ || std::fabs(emitter_->numberOf(plain)) < 0x1p24) {
        return plain;
    }
    const std::optional<Value> exact = tryConstant(expression, kDoubleType);
    if (!exact || toNumber(emitter_->numberOf(*exact)) != emitter_->numberOf(plain)) return plain;
    return emitter_->constant(emitter_->numberOf(*exact), kBlendType);
}

}  // namespace nova
