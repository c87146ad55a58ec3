#pragma once

#include "lang/compiler/emitter.h"
#include "lang/compiler/expression_compiler.h"
#include "lang/compiler/names.h"
#include "lang/syntax/tree.h"

namespace nova {

/// Compiles the statements that both source forms have.
class StatementCompiler {
public:
    StatementCompiler(Emitter& emitter, Names& names, ExpressionCompiler& expressions)
        : emitter_(&emitter), names_(&names), expressions_(&expressions) {}

    void compile(const syntax::SimpleStatement& statement, Location at);
    void assign(const Place& target, const syntax::Expression& source);
    /// Assigns a list in braces to an array or a record. What the list leaves out stays as it is.
    void assignList(const Place& target, const syntax::Expression& list, std::size_t dimension = 0);

private:
    void compile(const syntax::Faulty& faulty);
    void compile(const syntax::Assign& assignment);
    void compile(const syntax::Adjust& adjustment);
    void compile(const syntax::Swap& swap);
    void compile(const syntax::Print& print);
    void compile(const syntax::Input& input);
    void compile(const syntax::Get& get);
    void compile(const syntax::Read& read);
    void compile(const syntax::Data& data);
    void compile(const syntax::Invoke& invocation);
    void compile(syntax::End end);
    void compile(syntax::Stop stop);

    /// Assigns what `source` (Read, GetKey or InputItem) delivers.
    void receive(Op source, const syntax::Expression& target);

    Emitter* emitter_;
    Names* names_;
    ExpressionCompiler* expressions_;
};

/// Warns of a FOR from a number down to a smaller one, without a STEP.
void warnIfBackward(Emitter& emitter, const syntax::ForHeader& header);

}  // namespace nova
