#pragma once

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
/// Operators are in expression_compiler.cpp, names in paths.cpp and calls in calls.cpp.
class ExpressionCompiler {
public:
    using Expression = syntax::Expression;

    ExpressionCompiler(Emitter& emitter, Names& names) : emitter_(&emitter), names_(&names) {}

    /// A number or a string.
    Value value(const Expression& expression);
    Value valueOfType(TypeId type, const Expression& expression);
    Value number(const Expression& expression) { return valueOfType(kNumberType, expression); }
    /// Like value(), but it must be known at load.
    Value constant(const Expression& expression);

    /// Emits a jump, still to be patched, that is taken if the condition's truth is `wanted`.
    CodeIndex jumpIf(const Expression& condition, bool wanted);
    CodeIndex jumpIfCompared(Value left, syntax::Outcomes outcomes, Value right, Location at);

    /// With `isHeld`, the place stays the same even if the variables in its indexes change.
    Place place(const Expression& path, bool isHeld = false);
    /// A place that holds a number or a string.
    Place scalarPlace(const Expression& path, bool isHeld = false);
    /// A place that holds a record or an array of this type.
    Place placeOfType(TypeId type, const Expression& path, bool isHeld = false);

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
    Operands operandsOf(const Expression& operation);
    Value operation(const Expression& expression);
    Value calculate(Op op, Value left, Value right, Location at);
    Value join(Value left, Value right, Location at);
    Operands comparableNumbers(Value left, Value right, Location at);

    Value named(const Expression& path);
    const Symbol* constantNamed(const Expression& path);
    Place numberedPlace(const Expression& path, bool isHeld);
    Place structuredPlace(const Expression& path, bool isHeld);
    bool selectField(Place& place, const syntax::Name& name);
    bool selectElement(Place& place, std::span<const Expression> indexes, bool isHeld);
    Place faultyPlace(const Fault& fault, Location at);

    [[nodiscard]] const Symbol* routineNamed(const Expression& call) const;
    Value callRoutine(const Symbol& symbol, const syntax::Name& name,
                      std::span<const Expression> arguments, bool wantsResult);
    Value callCommand(const syntax::Name& name, std::span<const Expression> arguments,
                      bool wantsResult);
    Value emitCommand(const CommandForm& form, std::span<const Value> values, Location at);
    Value callFn(const Expression& call);

    /// A fault among constants, such as 1/0, waits until it is run, except in a declaration.
    void cannotFold(const Fault& fault, Location at);

    Emitter* emitter_;
    Names* names_;
    bool isInDeclaration_ = false;
};

}  // namespace nova
