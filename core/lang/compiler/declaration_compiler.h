#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "lang/compiler/expression_compiler.h"
#include "lang/syntax/structured_tree.h"

namespace nova {

/// Turns the structured form's declarations into types and symbols. It emits no code.
class DeclarationCompiler {
public:
    DeclarationCompiler(Emitter& emitter, Names& names, ExpressionCompiler& expressions)
        : emitter_(&emitter), names_(&names), expressions_(&expressions) {}

    void declare(const syntax::structured::Const& constant);
    void declare(const syntax::structured::Enum& enumeration);
    void declare(const syntax::structured::Record& record);
    /// Adds the routine to the program, so that it can be called before it is compiled.
    void declare(const syntax::structured::Routine& routine);

    /// Declares the parameters and result of the routine that is about to be compiled.
    void declareParameters(const syntax::structured::Routine& source, Routine& routine);

    TypeId typeOf(const syntax::structured::Declaration& declaration);
    /// An array without bounds gets them from its first values.
    TypeId typeOf(const syntax::structured::Dim& dim);

private:
    void declareConstant(const syntax::Name& name, Value value, double exactValue,
                         std::uint32_t enumeration = 0);
    /// What a constant with this value and source is on its way to a wide number.
    double exactValueOf(const syntax::Expression& source, Value value);
    Routine::Argument argumentFor(const syntax::structured::Declaration& parameter);
    TypeId intern(Type array);
    TypeId elementTypeOf(const syntax::structured::Declaration& declaration);
    /// How many records lie one inside another in it.
    [[nodiscard]] std::uint32_t depthOf(TypeId type) const;
    Bounds boundsOf(const syntax::structured::Range& range);
    float constantNumber(const syntax::Expression& expression);
    bool checkSize(std::uint64_t numbers, std::uint64_t strings, Location at);

    Emitter* emitter_;
    Names* names_;
    ExpressionCompiler* expressions_;
    std::map<std::string, TypeId> arrayTypes_;  // by name
    std::map<TypeId, std::uint32_t> recordDepths_;
    std::uint32_t enumerationCount_ = 0;
};

}  // namespace nova
