#include "lang/swap/outline.h"

#include <utility>

#include "lang/syntax/numbered_lexer.h"
#include "lang/syntax/structured_lexer.h"
#include "lang/text.h"
#include "lang/vm/source_terms.h"

namespace nova::swap {
namespace {

/// The tokens from `at` to the end of its line.
std::vector<Token> tokensFrom(const Program& program, Location at) {
    const std::string_view rest = program.files[at.file].line(at.line).substr(at.offset);
    return program.form == SourceForm::Structured
               ? lexStructured(rest, at).tokens
               : lexNumbered(rest, at, *program.vocabulary).tokens;
}

void readStatement(const Program& program, Statement& statement) {
    const std::string_view line = program.files[statement.at.file].line(statement.at.line);
    std::vector<Token>& tokens = statement.tokens;
    std::size_t end = line.size();
    std::optional<std::size_t> targetEnd;
    std::optional<std::size_t> valueStart;
    bool mayAssign = true;
    int depth = 0;
    for (Token& token : tokensFrom(program, statement.at)) {
        if (tokens.empty() && (token.is("LET") || token.is("CALL"))) continue;
        // In DIM a = 1, b = 2 each is a statement.
        if (token.is(":") || token.is("ELSE") || (valueStart && depth == 0 && token.is(","))) {
            end = token.at.offset;
            break;
        }
        if (mayAssign && !valueStart && depth == 0) {
            const bool wantsName =
                tokens.empty() || tokens.back().is(".") || tokens.back().is("AS");
            if (!targetEnd && (token.is("AS") || token.is("="))) targetEnd = token.at.offset;
            if (token.is("=")) valueStart = token.at.offset;
            mayAssign = wantsName ? token.kind == Token::Kind::Name
                                  : token.is("(") || token.is(".") || token.is("AS");
        }
        depth += (token.is("(") ? 1 : 0) - (token.is(")") ? 1 : 0);
        statement.text += (token.kind == Token::Kind::String ? "\"" : " ") + token.text;
        tokens.push_back(std::move(token));
        if (tokens.back().is("THEN")) break;
    }
    if (tokens.empty()) return;
    statement.role =
        tokens[0].text + (tokens[0].is("FOR") && tokens.size() > 1 ? tokens[1].text : "");
    if (!valueStart || !targetEnd) return;
    const std::size_t start = tokens.front().at.offset;
    statement.assignment = line.substr(start, *targetEnd - start);
    statement.assignment += line.substr(*valueStart, end - *valueStart);
}

const Symbol* find(const Scope& scope, const std::string& key) {
    const auto found = scope.find(key);
    return found == scope.end() ? nullptr : &found->second;
}

}  // namespace

Outline outlineOf(const Program& program) {
    Outline outline;
    for (const StatementInfo& info : program.statements) {
        Statement& statement = outline.emplace_back(Statement{.at = info.at});
        const bool isTyped = program.form == SourceForm::Numbered && info.at.file > 0;
        if (info.at.line == 0 || isTyped) continue;
        statement.routine = routineAt(program, info.start);
        if (program.code[info.start].op == Op::Halt) {
            statement.text = statement.role = "the end";
        } else {
            readStatement(program, statement);
        }
    }
    return outline;
}

/// The compiler treats both kinds alike, so this looks back for the keyword that declared it.
bool isEnumMember(const Program& program, const Symbol& constant) {
    for (Location at = constant.at; at.line > 0; --at.line) {
        const std::vector<Token> tokens = tokensFrom(program, {.file = at.file, .line = at.line});
        for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
            const bool isAbove = at.line < constant.at.line || token->at.offset < at.offset;
            if (isAbove && (token->is("ENUM") || token->is("CONST"))) return token->is("ENUM");
        }
    }
    return false;
}

const Symbol* symbolAt(const Program& program, const Statement& statement, std::size_t index) {
    const std::vector<Token>& tokens = statement.tokens;
    if (index >= tokens.size() || tokens[index].kind != Token::Kind::Name) return nullptr;
    const std::string& name = tokens[index].text;
    if (program.form == SourceForm::Structured) {
        if (index > 0 && tokens[index - 1].is(".")) return nullptr;
        const Symbol* local =
            statement.routine ? find(program.routines[*statement.routine].locals, name) : nullptr;
        return local != nullptr ? local : find(program.globals, name);
    }
    std::string key = name.substr(0, std::min<std::size_t>(2, name.find('$')));
    if (index > 0 && tokens[index - 1].is("FN")) return find(program.globals, "FN " + key);
    if (name.ends_with('$')) key += '$';
    if (index + 1 < tokens.size() && tokens[index + 1].is("(")) key += '(';
    return find(program.globals, key);
}

}  // namespace nova::swap
