#include "lang/swap/outline.h"

#include <algorithm>
#include <span>

#include "lang/syntax/numbered_lexer.h"
#include "lang/syntax/structured_lexer.h"
#include "lang/text.h"
#include "lang/vm/source_terms.h"

namespace nova::swap {
namespace {

/// Keeps the latest line, which may hold two thousand statements.
class LineLexer {
public:
    explicit LineLexer(const Program& program) : program_(&program) {}

    /// The tokens from `at` to the end of its line. They last until the next call.
    std::span<const Token> tokensFrom(Location at) {
        const auto first = std::ranges::lower_bound(
            tokens_, at.offset, {}, [](const Token& token) { return token.at.offset; });
        if (first != tokens_.end() && first->at.offset == at.offset && first->at.line == at.line &&
            first->at.file == at.file)
            return {first, tokens_.end()};
        const std::string_view rest = program_->files[at.file].line(at.line).substr(at.offset);
        tokens_ = program_->form == SourceForm::Structured
                      ? lexStructured(rest, at).tokens
                      : lexNumbered(rest, at, *program_->vocabulary).tokens;
        return tokens_;
    }

private:
    const Program* program_;
    std::vector<Token> tokens_;
};

void readStatement(const Program& program, LineLexer& lexer, Statement& statement) {
    const std::string_view line = program.files[statement.at.file].line(statement.at.line);
    std::vector<Token>& tokens = statement.tokens;
    std::size_t end = line.size();
    std::optional<std::size_t> targetEnd;
    std::optional<std::size_t> valueStart;
    bool mayAssign = true;
    int depth = 0;
    for (const Token& token : lexer.tokensFrom(statement.at)) {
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
        tokens.push_back(token);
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
    LineLexer lexer(program);
    for (const StatementInfo& info : program.statements) {
        Statement& statement = outline.emplace_back(Statement{.at = info.at});
        const bool isTyped = program.form == SourceForm::Numbered && info.at.file > 0;
        if (info.at.line == 0 || isTyped) continue;
        statement.routine = routineAt(program, info.start);
        if (program.code[info.start].op == Op::Halt) {
            statement.text = statement.role = "the end";
        } else {
            readStatement(program, lexer, statement);
        }
    }
    return outline;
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
