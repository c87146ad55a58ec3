#include "lang/syntax/expression_parser.h"

#include <algorithm>
#include <array>
#include <utility>

#include "lang/limits.h"
#include "lang/wide_number.h"

namespace nova {
namespace {

using syntax::Expression;
using syntax::Operator;

/// How tightly an operator binds, loosest first.
enum Precedence : std::uint8_t {
    Loosest,
    Or,
    And,
    Shift,
    Not,
    Comparison,
    Sum,
    Modulo,
    WholeDivision,
    Product,
    Sign,
    Power,
};

struct BinaryOperator {
    std::string_view spelling;
    Operator op;
    Precedence precedence;
    bool isStructuredOnly = false;
};

constexpr auto kBinaryOperators = std::to_array<BinaryOperator>({
    {"OR", Operator::Or, Or},
    {"EOR", Operator::ExclusiveOr, Or},
    {"XOR", Operator::ExclusiveOr, Or, true},
    {"AND", Operator::And, And},
    {"<<", Operator::ShiftLeft, Shift},
    {">>", Operator::ShiftRight, Shift},
    {"<", Operator::Compare, Comparison},
    {"=", Operator::Compare, Comparison},
    {">", Operator::Compare, Comparison},
    {"+", Operator::Add, Sum},
    {"-", Operator::Subtract, Sum},
    {"MOD", Operator::Modulo, Modulo},
    {"\\", Operator::WholeDivide, WholeDivision, true},
    {"*", Operator::Multiply, Product},
    {"/", Operator::Divide, Product},
    {"^", Operator::Power, Power},
});

class ExpressionParser {
public:
    explicit ExpressionParser(TokenStream& tokens) : tokens_(&tokens) {}

    /// An expression whose operators all bind tighter than `floor`.
    Expression parse(Precedence floor) {
        if (nesting_ == limits::kExpressionDepth) {
            failTooDeep(tokens_->peek().at);
            return {};
        }
        ++nesting_;
        Expression left = parseOperand();
        for (const BinaryOperator* binary = nextOperator();
             binary != nullptr && binary->precedence > floor; binary = nextOperator()) {
            Expression both = operation(binary->op);
            if (binary->op == Operator::Compare) {
                both.outcomes = parseComparison(*tokens_);
            } else {
                tokens_->take();
            }
            attach(both, std::move(left));
            attach(both, parse(binary->precedence));
            left = std::move(both);
        }
        --nesting_;
        return left;
    }

    Expression parseFirstValue() {
        if (!tokens_->peek().is("{") || nesting_ == limits::kExpressionDepth) return parse(Loosest);
        Expression list{.kind = Expression::Kind::List, .name = nameOf(tokens_->take())};
        ++nesting_;
        do {
            attach(list, parseFirstValue());
        } while (tokens_->accept(",") && !tokens_->peek().is("}"));
        --nesting_;
        tokens_->expect("}");
        return list;
    }

    Expression parsePath() {
        Expression path{.kind = Expression::Kind::Name, .name = tokens_->expectName("a variable")};
        parseArguments(path);
        while (tokens_->isStructured() && tokens_->accept(".")) {
            Expression field{.kind = Expression::Kind::Field, .name = tokens_->expectField()};
            attach(field, std::move(path));
            parseArguments(field);
            path = std::move(field);
        }
        return path;
    }

private:
    [[nodiscard]] const BinaryOperator* nextOperator() const {
        const Token& token = tokens_->peek();
        for (const BinaryOperator& binary : kBinaryOperators) {
            if (token.is(binary.spelling) && (tokens_->isStructured() || !binary.isStructuredOnly))
                return &binary;
        }
        return nullptr;
    }

    [[nodiscard]] Expression operation(Operator op) const {
        return {.kind = Expression::Kind::Operation, .name = nameOf(tokens_->peek()), .op = op};
    }

    Expression parseOperand() {
        while (tokens_->accept("+")) {
        }
        const Token& token = tokens_->peek();
        if (token.is("-")) return parseUnary(Operator::Negate, Sign);
        if (token.is("NOT")) return parseUnary(Operator::Not, Not);
        if (tokens_->accept("(")) {
            Expression inner = parse(Loosest);
            tokens_->expect(")");
            if (inner.kind == Expression::Kind::Operation) inner.hasBrackets = true;
            return inner;
        }
        switch (token.kind) {
            case Token::Kind::Number: return parseNumber();
            case Token::Kind::String: return parseString();
            case Token::Kind::Name: return atEmptyCall() ? parseEmptyCall() : parsePath();
            default: return parseReservedFunction();
        }
    }

    /// In the numbered form, empty brackets are what tell such a function from a variable.
    [[nodiscard]] bool atEmptyCall() const {
        if (tokens_->isStructured() || !tokens_->peek(1).is("(") || !tokens_->peek(2).is(")"))
            return false;
        const auto forms = tokens_->vocabulary().find(tokens_->peek().text);
        return !forms.empty() && forms.front().command->isFunction();
    }

    Expression parseEmptyCall() {
        Expression call{.kind = Expression::Kind::Builtin, .name = nameOf(tokens_->take())};
        tokens_->expect("(");
        tokens_->expect(")");
        return call;
    }

    Expression parseUnary(Operator op, Precedence precedence) {
        Expression unary = operation(op);
        tokens_->take();
        attach(unary, parse(precedence));
        return unary;
    }

    Expression parseNumber() {
        const Token& token = tokens_->take();
        // In the structured form, it may yet be on its way to a DOUBLE.
        const TypeId widest = tokens_->isStructured() ? kDoubleType : kNumberType;
        double rounded = token.number;
        if (!roundTo(widest, rounded)) tokens_->fail(overflowFault(widest, rounded), token.at);
        return {.name = nameOf(token), .number = token.number};
    }

    Expression parseString() {
        const Token& token = tokens_->take();
        if (token.text.size() > limits::kStringBytes) {
            tokens_->fail(stringTooLongFault(), token.at);
        }
        return {.kind = Expression::Kind::String, .name = {.key = token.text, .at = token.at}};
    }

    Expression parseReservedFunction() {
        if (tokens_->accept("FN")) {
            Expression call{.kind = Expression::Kind::Fn,
                            .name = tokens_->expectName("the function's name")};
            tokens_->expect("(");
            attach(call, parse(Loosest));
            tokens_->expect(")");
            return call;
        }
        const auto forms = tokens_->vocabulary().find(tokens_->peek().text);
        if (forms.empty() || !forms.front().command->isFunction()) {
            tokens_->failExpecting("a value");
            return {};
        }
        Expression call{.kind = Expression::Kind::Builtin, .name = nameOf(tokens_->take())};
        if (!forms.front().parameters.empty()) parseArguments(call);
        return call;
    }

    void parseArguments(Expression& callee) {
        callee.hasBrackets = tokens_->accept("(");
        if (!callee.hasBrackets || (tokens_->isStructured() && tokens_->accept(")"))) return;
        do {
            attach(callee, parse(Loosest));
        } while (tokens_->accept(","));
        tokens_->expect(")");
    }

    /// A long chain such as 1+1+1+... is as deep a tree as nested brackets are.
    void attach(Expression& parent, Expression child) {
        parent.depth = std::max(parent.depth, child.depth + 1);
        if (parent.depth > limits::kExpressionDepth) failTooDeep(parent.name.at);
        parent.operands.push_back(std::move(child));
    }

    void failTooDeep(Location at) {
        tokens_->fail({Error::OutOfMemory, "An expression can be " +
                                               std::to_string(limits::kExpressionDepth) +
                                               " levels deep. Split this one."},
                      at);
    }

    TokenStream* tokens_;
    std::uint32_t nesting_ = 0;
};

}  // namespace

Expression parseExpression(TokenStream& tokens) {
    return ExpressionParser(tokens).parse(Loosest);
}

Expression parseTarget(TokenStream& tokens) {
    return ExpressionParser(tokens).parsePath();
}

Expression parseFirstValue(TokenStream& tokens) {
    return ExpressionParser(tokens).parseFirstValue();
}

std::optional<Operator> compoundOperatorAt(const TokenStream& tokens, std::size_t ahead) {
    if (!tokens.isStructured() || !tokens.peek(ahead + 1).is("=")) return std::nullopt;
    for (const BinaryOperator& binary : kBinaryOperators) {
        if (binary.op != Operator::Compare && tokens.peek(ahead).is(binary.spelling))
            return binary.op;
    }
    return std::nullopt;
}

syntax::Outcomes parseComparison(TokenStream& tokens) {
    syntax::Outcomes outcomes = 0;
    while (true) {
        const Token& token = tokens.peek();
        const int outcome = (token.is("<") ? syntax::kLess : 0) |
                            (token.is("=") ? syntax::kEqual : 0) |
                            (token.is(">") ? syntax::kGreater : 0);
        if (outcome == 0) return outcomes;
        if ((outcomes & outcome) != 0) tokens.failExpecting("a value");
        outcomes = static_cast<syntax::Outcomes>(outcomes | outcome);
        tokens.take();
    }
}

}  // namespace nova
