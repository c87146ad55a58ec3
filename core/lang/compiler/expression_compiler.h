#pragma once

#include <optional>
#include <span>
#include <string>

#include "lang/compiler/emitter.h"
#include "lang/compiler/names.h"
#include "lang/compiler/place.h"
#include "lang/syntax/tree.h"

namespace nova {

/// Checks the types of expressions and compiles them, for both source forms. After a fault it goes
/// on with a stand-in value, so callers need not check.
///
/// A run of arithmetic has one `precision`, the type that it is worked out in. That is a wide type
/// if a wide number is among its operands or is where its result goes, and else the plain one.
///
/// Operators are in expression_compiler.cpp, names in paths.cpp, calls in calls.cpp and the choice
/// of precision in precision.cpp.
class ExpressionCompiler {
public:
    using Expression = syntax::Expression;

    ExpressionCompiler(Emitter& emitter, Names& names) : emitter_(&emitter), names_(&names) {}

    /// A number or a string.
    Value value(const Expression& expression) { return value(expression, precisionOf(expression)); }
    Value value(const Expression& expression, TypeId precision);
    /// Like value(), but a large whole constant keeps all its digits, as it is to be printed.
    Value shown(const Expression& expression);
    /// Converts a number to that type.
    Value valueOfType(TypeId type, const Expression& expression);
    Value number(const Expression& expression) { return valueOfType(kNumberType, expression); }
    /// Like value(), but it must be known at load.
    Value constant(const Expression& expression);
    /// Its value in that precision, if that can be worked out at load. It emits no code.
    std::optional<Value> tryConstant(const Expression& expression, TypeId precision);

    /// With `partner`, the type of what it is assigned to or compared with.
    [[nodiscard]] TypeId precisionOf(const Expression& expression,
                                     TypeId partner = kNumberType) const;
    /// From one numeric type to another. Any other pair must be the same.
    Value convert(Value value, TypeId type, Location at);
    /// What a place holds after "op= right".
    Value combine(const Place& target, syntax::Operator op, const Expression& right);
    Value calculate(Op op, Value left, Value right, TypeId precision, Location at);

    /// Emits a jump, still to be patched, that is taken if the condition's truth is `wanted`.
    CodeIndex jumpIf(const Expression& condition, bool wanted);
    CodeIndex jumpIfCompared(Value left, syntax::Outcomes outcomes, Value right, Location at);

    /// With `isHeld`, the place stays the same even if the variables in its indexes change.
    Place place(const Expression& path, bool isHeld = false);
    /// A place that holds a number or a string.
    Place scalarPlace(const Expression& path, bool isHeld = false);
    /// A record or an array that can be assigned to one of this type.
    Place placeToCopy(TypeId type, const Expression& path);

    void invoke(const syntax::Invoke& statement);

    /// Whether it calls a FUNCTION, which could change a variable that was read before it.
    [[nodiscard]] bool callsRoutine(const Expression& expression) const;
    [[nodiscard]] bool callsRoutine(std::span<const Expression> expressions) const;

    /// Reports that `expression` is not of the type wanted, and returns a stand-in.
    Value mismatch(TypeId wanted, TypeId found, Location at);

private:
    struct Operands {
        Value left;
        Value right;
    };

    /// These cost nothing in a declaration, which is never run.
    void countTerms(std::uint32_t terms);
    void charge(std::size_t statements);

    Value standIn(TypeId type);
    Value counted(Value constant);
    Value literal(double number, TypeId precision, Location at);
    Operands operandsOf(const Expression& operation, TypeId precision);
    Value operation(const Expression& expression, TypeId precision);
    Value apply(syntax::Operator op, Operands operands, TypeId precision, Location at);
    Value calculateWide(Op op, Value left, Value right, TypeId type, Location at);
    Value join(Value left, Value right, Location at);
    Operands comparableNumbers(Value left, Value right, Location at);
    void warnOfOddLogic(const Expression& operation);

    /// Which kinds of number go into it, as a set of bits.
    [[nodiscard]] unsigned ingredientsOf(const Expression& expression) const;
    [[nodiscard]] unsigned ingredientsOf(std::span<const CommandForm> forms,
                                         std::span<const Expression> arguments) const;
    [[nodiscard]] TypeId precisionOfArguments(std::span<const CommandForm> forms,
                                              std::span<const Expression> arguments) const;
    [[nodiscard]] TypeId precisionOfComparison(const Expression& comparison) const;
    /// What place() would find, or the string type if that is no variable.
    [[nodiscard]] TypeId typeOfPath(const Expression& path) const;

    Value named(const Expression& path, TypeId precision);
    [[nodiscard]] bool isProgramsOwn(const Expression& path) const;
    /// The forms of the built-in function that it calls, if it does.
    [[nodiscard]] std::span<const CommandForm> functionNamed(const Expression& path) const;
    Value bound(const Expression& call);
    /// It need not be a path, but only its type counts if it is not.
    Place anyPlace(const Expression& path);
    void requireIndexFromOne(Value index, Location at);
    const Symbol* constantNamed(const Expression& path);
    Place numberedPlace(const Expression& path, bool isHeld);
    Place structuredPlace(const Expression& path, bool isHeld);
    bool selectField(Place& place, const syntax::Name& name);
    bool selectElement(Place& place, std::span<const Expression> indexes, bool isHeld);
    void selectOpenElement(Place& place, std::span<const Expression> indexes, bool isHeld);
    Place faultyPlace(const Fault& fault, Location at);

    [[nodiscard]] const Symbol* routineNamed(const Expression& call) const;
    Value callRoutine(const Symbol& symbol, const syntax::Name& name,
                      std::span<const Expression> arguments, bool wantsResult);
    void passByReference(TypeId type, const Expression& argument, std::vector<Register>& operands);
    Value callCommand(const syntax::Name& name, std::span<const Expression> arguments,
                      bool wantsResult, TypeId precision = kNumberType);
    Value commandArgument(std::span<const CommandForm> forms, std::size_t index,
                          const Expression& argument, TypeId& precision);
    Value emitCommand(const CommandForm& form, std::span<const Value> values, TypeId precision,
                      Location at);
    Value callFn(const Expression& call);

    /// A fault among constants, such as 1/0, waits until it is run, except in a declaration.
    void cannotFold(const Fault& fault, Location at);

    Emitter* emitter_;
    Names* names_;
    bool isInDeclaration_ = false;
    bool isTrying_ = false;  // in tryConstant()
};

}  // namespace nova
