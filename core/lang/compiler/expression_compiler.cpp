#include "lang/compiler/expression_compiler.h"

#include <utility>

#include "lang/arithmetic.h"
#include "lang/compiler/costs.h"
#include "lang/limits.h"

namespace nova {
namespace {

using syntax::Operator;

Op instructionFor(Operator op) {
    switch (op) {
        case Operator::Add: return Op::Add;
        case Operator::Subtract: return Op::Subtract;
        case Operator::Multiply: return Op::Multiply;
        case Operator::Divide: return Op::Divide;
        case Operator::WholeDivide: return Op::WholeDivide;
        case Operator::Modulo: return Op::Modulo;
        case Operator::Power: return Op::Power;
        case Operator::And: return Op::And;
        case Operator::Or: return Op::Or;
        case Operator::ExclusiveOr: return Op::ExclusiveOr;
        case Operator::ShiftLeft: return Op::ShiftLeft;
        case Operator::ShiftRight: return Op::ShiftRight;
        default: return Op::Nothing;
    }
}

std::uint32_t termsOf(Operator op) {
    return op == Operator::Power ? costs::kPowerTerms : 1;
}

/// Four instructions serve for all comparisons: "a > b" is "b < a", and "a <=> b" is "a = a".
struct ComparingCode {
    Op computing;
    Op jumping;
    Value left;
    Value right;
};

ComparingCode comparisonFor(Value a, syntax::Outcomes outcomes, Value b) {
    using syntax::kEqual, syntax::kGreater, syntax::kLess;
    switch (outcomes) {
        case kLess: return {Op::Less, Op::JumpIfLess, a, b};
        case kGreater: return {Op::Less, Op::JumpIfLess, b, a};
        case kLess | kEqual: return {Op::LessOrEqual, Op::JumpIfLessOrEqual, a, b};
        case kGreater | kEqual: return {Op::LessOrEqual, Op::JumpIfLessOrEqual, b, a};
        case kEqual: return {Op::Equal, Op::JumpIfEqual, a, b};
        case kLess | kGreater: return {Op::NotEqual, Op::JumpIfNotEqual, a, b};
        case syntax::kAnyOutcome: return {Op::Equal, Op::JumpIfEqual, a, a};
        default: return {Op::NotEqual, Op::JumpIfNotEqual, a, a};
    }
}

}  // namespace

Value ExpressionCompiler::value(const Expression& expression, TypeId precision) {
    switch (expression.kind) {
        case Expression::Kind::Number:
            return literal(expression.number, precision, expression.name.at);
        case Expression::Kind::String: return counted(emitter_->constant(expression.name.key));
        case Expression::Kind::Operation: return operation(expression, precision);
        case Expression::Kind::Fn: return callFn(expression);
        case Expression::Kind::Builtin:
            return callCommand(expression.name, expression.operands, true);
        default: return named(expression, precision);
    }
}

Value ExpressionCompiler::valueOfType(TypeId type, const Expression& expression) {
    return convert(value(expression, precisionOf(expression, type)), type, expression.name.at);
}

Value ExpressionCompiler::constant(const Expression& expression) {
    isInDeclaration_ = true;
    const Value result = value(expression);
    isInDeclaration_ = false;
    if (result.isConstant()) return result;
    emitter_->fault({Error::Syntax, "This must be a constant, known before the program runs."},
                    expression.name.at);
    return standIn(result.type);
}

Value ExpressionCompiler::mismatch(TypeId wanted, TypeId found, Location at) {
    const std::vector<Type>& types = emitter_->program().types;
    std::string hint =
        "Expected the type " + types[wanted].name + ", but found " + types[found].name + ".";
    if (wanted == kStringType && isNumeric(found)) hint += " STR$ turns a number into a string.";
    if (isNumeric(wanted) && found == kStringType)
        hint += " A string variable's name ends in $, and VAL turns a string into a number.";
    emitter_->fault({Error::TypeMismatch, std::move(hint)}, at);
    return standIn(wanted);
}

void ExpressionCompiler::countTerms(std::uint32_t terms) {
    if (!isInDeclaration_) emitter_->countTerms(terms);
}

void ExpressionCompiler::charge(std::size_t statements) {
    if (!isInDeclaration_) emitter_->charge(statements);
}

Value ExpressionCompiler::counted(Value constant) {
    countTerms(constant.type == kStringType ? costs::kStringTerms : 1);
    return constant;
}

void ExpressionCompiler::cannotFold(const Fault& fault, Location at) {
    if (isInDeclaration_ && !isTrying_) emitter_->fault(fault, at);
}

Value ExpressionCompiler::standIn(TypeId type) {
    if (type == kStringType) return emitter_->constant(std::string());
    return emitter_->constant(1, isWide(type) ? type : kNumberType);
}

void ExpressionCompiler::warnOfOddLogic(const Expression& operation) {
    const Expression& left = operation.operands[0];
    const bool followsComparison = left.kind == Expression::Kind::Operation &&
                                   left.op == Operator::Compare && !left.hasBrackets;
    if (!followsComparison || isTrying_) return;
    const auto isOrdering = [](const Expression& comparison) {
        return comparison.op == Operator::Compare && comparison.outcomes != syntax::kEqual &&
               comparison.outcomes != (syntax::kLess | syntax::kGreater);
    };
    const Expression& right = operation.operands[1];
    if (isOrdering(operation) && isOrdering(left)) {
        emitter_->warn("Two comparisons are chained",
                       "The second compares the first one's -1 or 0. Write a < x AND x < b.",
                       operation.name.at);
    } else if (operation.op == Operator::Or && right.kind == Expression::Kind::Number &&
               right.number != 0) {
        emitter_->warn("This is always true",
                       "Each side of OR needs a comparison of its own: x = 1 OR x = 2.",
                       right.name.at);
    }
}

ExpressionCompiler::Operands ExpressionCompiler::operandsOf(const Expression& operation,
                                                            TypeId precision) {
    countTerms(termsOf(operation.op));
    warnOfOddLogic(operation);
    Value left = value(operation.operands[0], precision);
    if (callsRoutine(operation.operands[1])) left = emitter_->snapshot(left);
    const Value right = value(operation.operands[1], precision);
    emitter_->pointAt(operation.name.at);
    return {.left = left, .right = right};
}

Value ExpressionCompiler::operation(const Expression& expression, TypeId precision) {
    const Location at = expression.name.at;
    if (expression.operands.size() == 1) {
        countTerms(1);
        Value operand = value(expression.operands[0], precision);
        if (operand.type == kStringType)
            operand = mismatch(kNumberType, kStringType, expression.operands[0].name.at);
        emitter_->pointAt(at);
        return expression.op == Operator::Negate
                   ? calculate(Op::Subtract, emitter_->constant(0), operand, precision, at)
                   : calculate(Op::ExclusiveOr, operand, emitter_->constant(-1), precision, at);
    }
    if (expression.op != Operator::Compare)
        return apply(expression.op, operandsOf(expression, precision), precision, at);
    const auto [left, right] = operandsOf(expression, precisionOfComparison(expression));
    const auto [a, b] = comparableNumbers(left, right, at);
    const ComparingCode comparison = comparisonFor(a, expression.outcomes, b);
    return calculate(comparison.computing, comparison.left, comparison.right, kNumberType, at);
}

Value ExpressionCompiler::combine(const Place& target, Operator op, const Expression& right) {
    countTerms(termsOf(op));
    TypeId precision = precisionOf(right, target.type);
    if (precision == kExactType && target.type == kNumberType) precision = kBlendType;
    Value left = load(*emitter_, target);
    if (callsRoutine(right)) left = emitter_->snapshot(left);
    const Operands operands{left, value(right, precision)};
    emitter_->pointAt(target.at);
    return convert(apply(op, operands, precision, target.at), target.type, target.at);
}

Value ExpressionCompiler::apply(Operator op, Operands operands, TypeId precision, Location at) {
    const auto [left, right] = operands;
    if (op == Operator::Add && left.type == kStringType) {
        return right.type == kStringType ? join(left, right, at)
                                         : mismatch(left.type, right.type, at);
    }
    if (left.type == kStringType || right.type == kStringType) {
        return mismatch(kNumberType, kStringType, at);
    }
    return calculate(instructionFor(op), left, right, precision, at);
}

Value ExpressionCompiler::calculate(Op op, Value left, Value right, TypeId precision, Location at) {
    if (isWide(precision)) return calculateWide(op, left, right, precision, at);
    const std::uint32_t bits = emitter_->isStructured() ? kStructuredBits : kNumberedBits;
    if (left.isConstant() && right.isConstant()) {
        float folded = 0;
        const std::vector<float>& numbers = emitter_->program().numbers;
        const MaybeFault fault =
            nova::calculate(op, numbers[left.index], numbers[right.index], bits, folded);
        if (!fault) return emitter_->constant(folded);
        cannotFold(*fault, at);
    }
    return emitter_->compute(kNumberType, op, left.index, right.index, bits);
}

Value ExpressionCompiler::join(Value left, Value right, Location at) {
    if (left.isConstant() && right.isConstant()) {
        const std::vector<std::string>& strings = emitter_->program().strings;
        const std::string joined = strings[left.index] + strings[right.index];
        if (joined.size() <= limits::kStringBytes) {
            charge(joined.size() / limits::kBytesPerStatement);
            return emitter_->constant(joined);
        }
        cannotFold(stringTooLongFault(), at);
    }
    return emitter_->compute(kStringType, Op::Join, left.index, right.index);
}

ExpressionCompiler::Operands ExpressionCompiler::comparableNumbers(Value left, Value right,
                                                                   Location at) {
    if (isNumeric(left.type) && isNumeric(right.type) &&
        (isWide(left.type) || isWide(right.type))) {
        const bool isBlend = left.type == kBlendType || right.type == kBlendType;
        return {
            .left = calculateWide(Op::Order, left, right, isBlend ? kBlendType : kDoubleType, at),
            .right = emitter_->constant(0)};
    }
    if (left.type != right.type) right = mismatch(left.type, right.type, at);
    if (left.type != kStringType) return {.left = left, .right = right};
    return {.left = emitter_->compute(kNumberType, Op::CompareStrings, left.index, right.index),
            .right = emitter_->constant(0.0F)};
}

CodeIndex ExpressionCompiler::jumpIf(const Expression& condition, bool wanted) {
    const bool isComparison =
        condition.kind == Expression::Kind::Operation && condition.op == Operator::Compare;
    const Operands operands = isComparison ? operandsOf(condition, precisionOfComparison(condition))
                                           : Operands{value(condition), emitter_->constant(0)};
    if (!isComparison && operands.left.type == kStringType)
        mismatch(kNumberType, kStringType, condition.name.at);
    const syntax::Outcomes ifTrue =
        isComparison ? condition.outcomes : syntax::kLess | syntax::kGreater;
    return jumpIfCompared(operands.left, wanted ? ifTrue : ifTrue ^ syntax::kAnyOutcome,
                          operands.right, condition.name.at);
}

CodeIndex ExpressionCompiler::jumpIfCompared(Value left, syntax::Outcomes outcomes, Value right,
                                             Location at) {
    const auto [a, b] = comparableNumbers(left, right, at);
    const ComparingCode comparison = comparisonFor(a, outcomes, b);
    return emitter_->emit(comparison.jumping, comparison.left.index, comparison.right.index);
}

}  // namespace nova
