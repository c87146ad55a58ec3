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

Value ExpressionCompiler::value(const Expression& expression) {
    switch (expression.kind) {
        case Expression::Kind::Number: return counted(emitter_->constant(expression.number));
        case Expression::Kind::String: return counted(emitter_->constant(expression.name.key));
        case Expression::Kind::Operation: return operation(expression);
        case Expression::Kind::Fn: return callFn(expression);
        case Expression::Kind::Builtin:
            return callCommand(expression.name, expression.operands, true);
        default: return named(expression);
    }
}

Value ExpressionCompiler::valueOfType(TypeId type, const Expression& expression) {
    const Value result = value(expression);
    return result.type == type ? result : mismatch(type, result.type, expression.name.at);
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
    emitter_->fault({Error::TypeMismatch, "Expected the type " + types[wanted].name +
                                              ", but found " + types[found].name + "."},
                    at);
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
    if (isInDeclaration_) emitter_->fault(fault, at);
}

Value ExpressionCompiler::standIn(TypeId type) {
    return type == kStringType ? emitter_->constant(std::string()) : emitter_->constant(1.0F);
}

ExpressionCompiler::Operands ExpressionCompiler::operandsOf(const Expression& operation) {
    countTerms(operation.op == Operator::Power ? costs::kPowerTerms : 1);
    Value left = value(operation.operands[0]);
    if (callsRoutine(operation.operands[1])) left = emitter_->snapshot(left);
    const Value right = value(operation.operands[1]);
    emitter_->pointAt(operation.name.at);
    return {.left = left, .right = right};
}

Value ExpressionCompiler::operation(const Expression& expression) {
    const Location at = expression.name.at;
    if (expression.operands.size() == 1) {
        countTerms(1);
        const Value operand = number(expression.operands[0]);
        emitter_->pointAt(at);
        return expression.op == Operator::Negate
                   ? calculate(Op::Subtract, emitter_->constant(0.0F), operand, at)
                   : calculate(Op::ExclusiveOr, operand, emitter_->constant(-1.0F), at);
    }
    const auto [left, right] = operandsOf(expression);
    if (expression.op == Operator::Compare) {
        const auto [a, b] = comparableNumbers(left, right, at);
        const ComparingCode comparison = comparisonFor(a, expression.outcomes, b);
        return calculate(comparison.computing, comparison.left, comparison.right, at);
    }
    if (expression.op == Operator::Add && left.type == kStringType) {
        return right.type == kStringType ? join(left, right, at)
                                         : mismatch(left.type, right.type, at);
    }
    if (left.type != kNumberType || right.type != kNumberType) {
        return mismatch(kNumberType, kStringType, at);
    }
    return calculate(instructionFor(expression.op), left, right, at);
}

Value ExpressionCompiler::calculate(Op op, Value left, Value right, Location at) {
    const std::uint32_t bits = emitter_->isStructured() ? kStructuredBits : kNumberedBits;
    if (left.isConstant() && right.isConstant()) {
        float folded = 0;
        const MaybeFault fault =
            nova::calculate(op, emitter_->numberOf(left), emitter_->numberOf(right), bits, folded);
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
    if (left.type != right.type) right = mismatch(left.type, right.type, at);
    if (left.type == kNumberType) return {.left = left, .right = right};
    return {.left = emitter_->compute(kNumberType, Op::CompareStrings, left.index, right.index),
            .right = emitter_->constant(0.0F)};
}

CodeIndex ExpressionCompiler::jumpIf(const Expression& condition, bool wanted) {
    const bool isComparison =
        condition.kind == Expression::Kind::Operation && condition.op == Operator::Compare;
    const Operands operands = isComparison ? operandsOf(condition)
                                           : Operands{number(condition), emitter_->constant(0.0F)};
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
