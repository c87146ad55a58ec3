#include "lang/syntax/numbered_parser.h"

#include <algorithm>
#include <utility>

#include "lang/limits.h"
#include "lang/number.h"
#include "lang/syntax/advice.h"
#include "lang/syntax/expression_parser.h"
#include "lang/syntax/numbered_lexer.h"
#include "lang/syntax/program_size.h"
#include "lang/syntax/scanning.h"
#include "lang/syntax/statement_parser.h"
#include "lang/text.h"

namespace nova {
namespace {

namespace tree = syntax::numbered;
using Action = decltype(tree::Statement::action);

class NumberedParser {
public:
    NumberedParser(std::string_view text, Location at, TokenStream tokens,
                   std::vector<BuriedKeyword> buried)
        : text_(text), at_(at), tokens_(std::move(tokens)), buried_(std::move(buried)) {}

    std::vector<tree::Statement> parseLine() {
        while (!tokens_.atLineEnd()) {
            const Location at = tokens_.peek().at;
            if (tokens_.accept(":")) {
                statements_.push_back({.at = at, .action = tree::Colon{}});
            } else if (tokens_.accept("ELSE")) {
                statements_.push_back({.at = at, .action = tree::Else{}});
            } else if (!tokens_.accept("REM")) {
                parseStatement(at);
            }
        }
        return std::move(statements_);
    }

    /// Those that no fault has already explained.
    std::vector<BuriedKeyword> suspectNames() {
        std::erase_if(buried_, [](const BuriedKeyword& buried) { return !buried.isSuspect; });
        return std::move(buried_);
    }

private:
    void parseStatement(Location at) {
        const std::size_t start = tokens_.position();
        const Token& first = tokens_.peek();
        const bool startsWithKeyword = first.kind == Token::Kind::Keyword && first.text.size() > 2;
        Action action = parseAction();
        if (!std::holds_alternative<tree::If>(action)) expectStatementEnd();
        std::optional<syntax::Faulty> failure = takeFailure(at);
        if (failure && failure->fault.error == Error::Syntax)
            blameFirstWord(*failure, at, startsWithKeyword);
        if (!failure) {
            statements_.push_back({.at = at, .action = std::move(action)});
            return;
        }

        const auto* simple = std::get_if<syntax::SimpleStatement>(&action);
        if (simple != nullptr && std::holds_alternative<syntax::Print>(*simple)) {
            statements_.push_back({.at = at, .action = std::move(action)});
        }
        statements_.push_back({.at = at, .action = syntax::SimpleStatement(std::move(*failure))});
        // An IF that is never reached still claims its ELSE.
        tokens_.rewindTo(start);
        while (!tokens_.atStatementEnd()) {
            if (tokens_.take().is("IF")) statements_.push_back({.at = at, .action = tree::If{}});
        }
    }

    void expectStatementEnd() {
        if (!tokens_.atStatementEnd()) tokens_.failExpecting("the end of the statement");
    }

    /// The stream's failure, blaming a name with a keyword inside it if one is at hand.
    std::optional<syntax::Faulty> takeFailure(Location statementAt) {
        std::optional<syntax::Faulty> failure = tokens_.takeFailure();
        if (!failure || failure->fault.error != Error::Syntax) return failure;
        const std::uint32_t offset = failure->at.offset;
        const auto culprit = std::ranges::find_if(buried_, [&](const BuriedKeyword& buried) {
            const bool isNear = buried.isAssigned || offset <= buried.at.offset + buried.length + 1;
            return isNear && buried.at.offset >= statementAt.offset && buried.at.offset <= offset;
        });
        if (culprit != buried_.end()) {
            if (culprit->isSuspect) {
                failure->fault.hint = culprit->explanation;
                failure->at = culprit->at;
            } else {
                failure->fault.hint += " " + culprit->explanation;
            }
            buried_.erase(culprit);
        }
        return failure;
    }

    /// A misspelt or foreign command falls into keywords and names, which would mislead.
    void blameFirstWord(syntax::Faulty& failure, Location at, bool startsWithKeyword) const {
        const std::string_view rest = text_.substr(at.offset - at_.offset);
        const std::size_t length = skipWhile(rest, 0, isLetter);
        const char next = charAt(rest, skipWhile(rest, length, isBlank));
        if (next == '=' || next == '$') return;
        const std::string word = upperCased(rest.substr(0, length));
        std::string advice(adviceForForeignWord(word, SourceForm::Numbered));
        if (advice.empty() && !startsWithKeyword)
            advice = adviceForMisspelling(word, SourceForm::Numbered, tokens_.vocabulary());
        if (!advice.empty())
            failure = {{Error::Syntax, "There is no command " + word + ". " + advice}, at};
    }

    tree::OptionBase parseOption() {
        const std::string words = tokens_.peek().text;  // spaces do not count
        if (words != "BASE0" && words != "BASE1") tokens_.failExpecting("BASE 0 or BASE 1");
        tokens_.take();
        return {.isOne = words == "BASE1"};
    }

    Action parseAction() {
        if (followsElse() && tokens_.peek().kind == Token::Kind::Number) return parseJump(false);
        if (tokens_.accept("GOTO")) return parseJump(false);
        if (tokens_.accept("GOSUB")) return parseJump(true);
        if (tokens_.accept("RETURN")) return tree::Return{};
        if (tokens_.accept("IF")) return parseIf();
        if (tokens_.accept("ON")) return parseOn();
        if (tokens_.accept("FOR")) return parseForHeader(tokens_);
        if (tokens_.accept("NEXT")) return parseNext();
        if (tokens_.accept("DO")) return tree::Do{parseLoopTest(tokens_)};
        if (tokens_.accept("LOOP")) return tree::Loop{parseLoopTest(tokens_)};
        if (tokens_.accept("DIM")) return tree::Dim{parseTargets(tokens_)};
        if (tokens_.accept("DEF")) return parseDefinition();
        if (tokens_.accept("RESTORE")) return tree::Restore{parseOptionalLineNumber()};
        if (tokens_.accept("RUN")) return tree::Run{parseOptionalLineNumber()};
        if (tokens_.accept("LIST")) return parseList();
        if (tokens_.accept("OPTION")) return parseOption();
        if (tokens_.accept("CLEAR")) return tree::Clear{};
        if (tokens_.accept("NEW")) return tree::New{};
        if (tokens_.accept("CONT")) return tree::Cont{};
        return parseSimpleStatement(tokens_);
    }

    [[nodiscard]] bool followsElse() const {
        return !statements_.empty() &&
               std::holds_alternative<tree::Else>(statements_.back().action);
    }

    tree::LineNumber parseLineNumber() {
        const Token& token = tokens_.peek();
        // Only digits count: in GOTO 30 E2, the E2 is a note and no exponent.
        const Literal digits = readLiteral(token.text.substr(0, skipWhile(token.text, 0, isDigit)));
        if (token.kind != Token::Kind::Number || digits.length == 0 ||
            digits.value > limits::kLastLineNumber) {
            tokens_.failExpecting("a line number from 0 to 63999");
            return {};
        }
        return {.value = static_cast<std::uint32_t>(digits.value), .at = tokens_.take().at};
    }

    std::optional<tree::LineNumber> parseOptionalLineNumber() {
        if (tokens_.peek().kind != Token::Kind::Number) return std::nullopt;
        return parseLineNumber();
    }

    tree::Goto parseJump(bool isGosub) {
        const tree::LineNumber line = parseLineNumber();
        tokens_.skipToStatementEnd();  // programs put notes after the number
        return {.line = line, .isGosub = isGosub};
    }

    tree::If parseIf() {
        tree::If result{.condition = parseExpression(tokens_)};
        const bool isGoto = tokens_.accept("GOTO");
        if (!isGoto) tokens_.expect("THEN");
        if (isGoto || tokens_.peek().kind == Token::Kind::Number)
            result.line = parseJump(false).line;
        return result;
    }

    tree::On parseOn() {
        const Token& first = tokens_.peek();
        tree::On on{.choice = parseExpression(tokens_)};
        on.isGosub = tokens_.accept("GOSUB");
        if (!on.isGosub && !tokens_.accept("GOTO")) {
            if (first.text.starts_with("IRQ") || first.text.starts_with("NMI")) {
                tokens_.fail(unsupportedFault("ON " + first.text.substr(0, 3)), first.at);
            }
            tokens_.failExpecting("GOTO or GOSUB");
        }
        do {
            on.lines.push_back(parseLineNumber());
        } while (tokens_.accept(","));
        tokens_.skipToStatementEnd();
        return on;
    }

    tree::Next parseNext() {
        tree::Next next;
        for (bool more = !tokens_.atStatementEnd(); more; more = tokens_.accept(",")) {
            next.variables.push_back(
                {.kind = syntax::Expression::Kind::Name, .name = tokens_.expectName("a variable")});
        }
        return next;
    }

    tree::DefFn parseDefinition() {
        tokens_.expect("FN");
        tree::DefFn definition{.name = tokens_.expectName("the function's name")};
        tokens_.expect("(");
        definition.parameter = {.kind = syntax::Expression::Kind::Name,
                                .name = tokens_.expectName("a parameter")};
        tokens_.expect(")");
        tokens_.expect("=");
        if (tokens_.hasFailed()) return definition;

        const Location bodyAt = tokens_.peek().at;
        definition.body = parseExpression(tokens_);
        expectStatementEnd();
        if (std::optional<syntax::Faulty> failure = takeFailure(bodyAt)) {
            definition.body = std::move(*failure);
            tokens_.skipToStatementEnd();
        }
        return definition;
    }

    tree::List parseList() {
        const std::optional<tree::LineNumber> first = parseOptionalLineNumber();
        const std::optional<tree::LineNumber> last =
            tokens_.accept("-") ? parseOptionalLineNumber() : first;
        return {.first = first ? first->value : 0,
                .last = last ? last->value : limits::kLastLineNumber};
    }

    std::string_view text_;
    Location at_;
    TokenStream tokens_;
    std::vector<BuriedKeyword> buried_;
    std::vector<tree::Statement> statements_;
};

bool setsMod(const ParsedLine& line) {
    for (const tree::Statement& statement : line.statements) {
        for (const syntax::Expression* target : targetsOf(statement)) {
            if (target->name.key == "MOD") return true;
        }
    }
    return false;
}

}  // namespace

std::vector<const syntax::Expression*> targetsOf(const tree::Statement& statement) {
    const auto* simple = std::get_if<syntax::SimpleStatement>(&statement.action);
    if (const auto* loop = std::get_if<syntax::ForHeader>(&statement.action))
        return {&loop->variable};
    if (const auto* def = std::get_if<tree::DefFn>(&statement.action)) return {&def->parameter};
    if (const auto* assign = std::get_if<syntax::Assign>(simple)) return {&assign->target};
    if (const auto* get = std::get_if<syntax::Get>(simple)) return {&get->target};
    if (const auto* swap = std::get_if<syntax::Swap>(simple)) return {&swap->first, &swap->second};
    std::span<const syntax::Expression> list;
    if (const auto* dim = std::get_if<tree::Dim>(&statement.action)) list = dim->arrays;
    if (const auto* read = std::get_if<syntax::Read>(simple)) list = read->targets;
    if (const auto* input = std::get_if<syntax::Input>(simple)) list = input->targets;
    if (const auto* adjust = std::get_if<syntax::Adjust>(simple)) list = adjust->targets;
    std::vector<const syntax::Expression*> targets;
    targets.reserve(list.size());
    for (const syntax::Expression& target : list) targets.push_back(&target);
    return targets;
}

ParsedLine parseNumberedLine(std::string_view text, Location at, const Vocabulary& vocabulary,
                             bool ownsMod) {
    LexedLine lexed = lexNumbered(text, at, vocabulary, ownsMod);
    std::vector<BuriedKeyword> buried = findBuriedKeywords(text, at, lexed.tokens);
    const std::size_t size = sizeOf(lexed.tokens);
    TokenStream tokens(SourceForm::Numbered, vocabulary);
    tokens.startLine(std::move(lexed.tokens), at.movedBy(text.size()));
    NumberedParser parser(text, at, std::move(tokens), std::move(buried));
    return {.at = at,
            .statements = parser.parseLine(),
            .listed = std::move(lexed.listed),
            .annotation = annotationIn(text, lexed.comment, at),
            .suspectNames = parser.suspectNames(),
            .size = size};
}

std::vector<ParsedLine> parseListing(const Listing& listing, const Vocabulary& vocabulary) {
    std::vector<ParsedLine> lines;
    std::size_t size = 0;
    for (const auto& [number, line] : listing.lines()) {
        lines.push_back(parseNumberedLine(line.text, line.at, vocabulary, false));
        lines.back().number = number;
        size += lines.back().size;
        if (size <= limits::kProgramTokens) continue;
        const syntax::Faulty faulty{.fault = programTooLargeFault(), .at = line.at};
        return {{.number = number,
                 .at = line.at,
                 .statements = {{.at = line.at, .action = syntax::SimpleStatement(faulty)}}}};
    }
    if (std::ranges::none_of(lines, setsMod)) return lines;
    auto parsed = lines.begin();
    for (const auto& [number, line] : listing.lines()) {
        *parsed = parseNumberedLine(line.text, line.at, vocabulary, true);
        parsed++->number = number;
    }
    return lines;
}

}  // namespace nova
