#include "lang/extension.h"

#include <algorithm>
#include <array>
#include <utility>

#include "lang/compiler/linking.h"
#include "lang/compiler/numbered_compiler.h"
#include "lang/compiler/statement_compiler.h"
#include "lang/limits.h"
#include "lang/syntax/expression_parser.h"
#include "lang/syntax/numbered_lexer.h"
#include "lang/syntax/statement_parser.h"
#include "lang/syntax/structured_lexer.h"
#include "lang/vm/shortcuts.h"

namespace nova {
namespace {

bool ownsMod(const Program& program) {
    return program.claimedNames.contains("MOD") || program.claimedNames.contains("MOD(");
}

/// In order. It is far quicker than a copy, which matters with thousands of probes.
std::vector<const Symbol*> symbolsOf(const Scope& scope) {
    std::vector<const Symbol*> symbols;
    symbols.reserve(scope.size());
    for (const auto& [key, symbol] : scope) symbols.push_back(&symbol);
    return symbols;
}

/// Removes the variables and arrays that are not among `known`, and gives the name of the first.
std::optional<std::string> dropNewNames(Scope& scope, std::span<const Symbol* const> known) {
    std::optional<std::string> first;
    for (auto entry = scope.begin(), end = scope.end(); entry != end;) {
        if (!known.empty() && &entry->second == known.front()) {
            known = known.subspan(1);
            ++entry;
        } else {
            if (!first) first = entry->second.name;
            entry = scope.erase(entry);
        }
    }
    return first;
}

std::optional<std::string> findProblem(Emitter& emitter, const std::vector<Diagnostic>& diagnostics,
                                       bool isEdit) {
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != diagnostics.end()) return error->hint;
    const auto changesState = [&](const Effects::RoutineCall& call) {
        return emitter.program().routines[call.routine].changesState;
    };
    const Effects& effects = emitter.effects();
    if (!isEdit && (effects.changesState || std::ranges::any_of(effects.calls, changesState))) {
        return kQueryChangesState;
    }
    return std::nullopt;
}

Query append(Program& program, std::string_view text, std::optional<std::uint32_t> routine,
             bool isEdit) {
    if (text.size() > limits::kLineBytes) return {.problem = "That is too long."};
    const bool isStructured = program.form == SourceForm::Structured;
    LexedLine lexed = isStructured ? lexStructured(text, {})
                                   : lexNumbered(text, {}, *program.vocabulary, ownsMod(program));
    TokenStream tokens(program.form, *program.vocabulary);
    tokens.startLine(std::move(lexed.tokens), {});
    const syntax::SimpleStatement statement = isEdit ? parseSimpleStatement(tokens) : syntax::End{};
    const syntax::Expression expression = isEdit ? syntax::Expression{} : parseExpression(tokens);
    if (!tokens.atLineEnd()) tokens.failExpecting("nothing more");
    if (const auto failure = tokens.takeFailure()) return {.problem = failure->fault.hint};

    std::vector<Diagnostic> diagnostics;
    Emitter emitter(program, diagnostics);
    Names names(emitter);
    ExpressionCompiler expressions(emitter, names);
    if (routine) names.setRoutine(&program.routines[*routine]);
    const auto known = isStructured ? std::vector<const Symbol*>() : symbolsOf(program.globals);
    const CodeIndex entry = emitter.here();
    emitter.beginStatement({});
    const Value value = expressions.shown(expression);
    if (isEdit) StatementCompiler(emitter, names, expressions).compile(statement, {});
    emitter.emit(Op::Halt);
    priceJumps(program, entry);

    Query query{.entry = entry,
                .type = value.type,
                .result = value.index,
                .isEdit = isEdit,
                .problem = findProblem(emitter, diagnostics, isEdit)};
    if (!isStructured) {
        // In a numbered program any name is a variable, so this is the only sign of a slip.
        const std::optional<std::string> name = dropNewNames(program.globals, known);
        if (name && !query.problem) query.problem = "The program never uses " + *name + ".";
    }
    return query;
}

}  // namespace

CodeIndex appendDirectLine(Program& program, const std::string& line) {
    const auto entry = static_cast<CodeIndex>(program.code.size());
    appendDirectLines(program, std::array<std::string_view, 1>{line});
    return entry;
}

void appendDirectLines(Program& program, std::span<const std::string_view> lines) {
    for (const std::string_view line : lines) {
        const Location at{.file = static_cast<std::uint32_t>(program.files.size()), .line = 1};
        program.files.emplace_back("prompt", std::string(line));
        const ParsedLine parsed =
            parseNumberedLine(line, at, *program.vocabulary, ownsMod(program));
        std::vector<Diagnostic> ignored;  // each fault is reported when the line reaches it
        Emitter emitter(program, ignored);
        compileNumbered(emitter, {&parsed, 1});
    }
    priceJumps(program);
    shortcuts::choose(program.code);
    program.inlined.reset();  // a line may call a routine that is open already
}

Query appendQuery(Program& program, std::string_view expression,
                  std::optional<std::uint32_t> routine) {
    return append(program, expression, routine, false);
}

Query appendEdit(Program& program, std::string_view statement,
                 std::optional<std::uint32_t> routine) {
    return append(program, statement, routine, true);
}

}  // namespace nova
