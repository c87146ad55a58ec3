#include "lang/syntax/statement_parser.h"

#include <utility>

#include "lang/syntax/expression_parser.h"
#include "lang/syntax/reserved_words.h"

namespace nova {
namespace {

using syntax::Expression;

syntax::Print parsePrint(TokenStream& tokens) {
    using Kind = syntax::Print::Part::Kind;
    syntax::Print print;
    const std::string& comment = tokens.peek().spelling;
    if (tokens.atLineEnd() && comment.ends_with('\'') && !comment.starts_with(' '))
        print.quotedComment = tokens.peek().at;
    while (!tokens.atStatementEnd()) {
        print.endsLine = false;
        if (tokens.accept(";")) continue;

        syntax::Print::Part part{.kind = Kind::Zone};
        const Token& word = tokens.peek();
        const bool isSpacing = word.kind != Token::Kind::String && tokens.peek(1).is("(") &&
                               (word.text == "TAB" || word.text == "SPC");
        if (isSpacing) {
            part.kind = tokens.take().text == "TAB" ? Kind::Tab : Kind::Spaces;
            tokens.expect("(");
            part.value = parseExpression(tokens);
            tokens.expect(")");
        } else if (!tokens.accept(",")) {
            part = {.kind = Kind::Value, .value = parseExpression(tokens)};
        }
        if (tokens.hasFailed()) break;  // the parts before this one are still printed
        print.endsLine = part.kind == Kind::Value;
        print.parts.push_back(std::move(part));
    }
    return print;
}

syntax::Input parseInput(TokenStream& tokens) {
    syntax::Input input;
    if (tokens.peek().kind == Token::Kind::String) {
        input.prompt = tokens.take().text;
        // A comma after the prompt leaves out the question mark.
        if (!tokens.isStructured() || !tokens.accept(",")) {
            tokens.expect(";");
            input.prompt += "? ";
        }
    } else {
        input.prompt = "? ";
    }
    input.targets = parseTargets(tokens);
    return input;
}

syntax::Swap parseSwap(TokenStream& tokens) {
    Expression first = parseTarget(tokens);
    tokens.expect(",");
    return {.first = std::move(first), .second = parseTarget(tokens)};
}

syntax::Assign parseAssignment(TokenStream& tokens) {
    Expression target = parseTarget(tokens);
    const std::optional<syntax::Operator> op = compoundOperatorAt(tokens, 0);
    if (op) tokens.take();
    tokens.expect("=");
    return {.target = std::move(target), .value = parseExpression(tokens), .op = op};
}

/// The numbered form takes any word that it does not know for the start of an assignment.
void refuseUnknownCommand(TokenStream& tokens) {
    const Token& word = tokens.peek();
    const Token& next = tokens.peek(1);
    // A symbol or a keyword may be part of the name, which other hints explain.
    if (!tokens.atStatementEnd(1) &&
        (next.kind == Token::Kind::Symbol || next.kind == Token::Kind::Keyword)) {
        return;
    }
    tokens.fail(
        {Error::Syntax, "There is no command " + word.text +
                            ". Check its spelling, or add = and a value to set a variable."},
        word.at);
}

/// How far ahead the token is that follows the bracketed tokens starting at `ahead`.
std::size_t skipBrackets(const TokenStream& tokens, std::size_t ahead) {
    for (int depth = 0;
         !tokens.atStatementEnd(ahead) && (depth > 0 || tokens.peek(ahead).is("("));) {
        depth += (tokens.peek(ahead).is("(") ? 1 : 0) - (tokens.peek(ahead).is(")") ? 1 : 0);
        ++ahead;
        if (depth == 0) break;
    }
    return ahead;
}

syntax::Invoke parseInvocation(TokenStream& tokens) {
    syntax::Invoke invoke{.name = nameOf(tokens.take())};
    const bool startsWithBracket = tokens.peek().is("(");
    const std::vector<std::string_view> keywords = tokens.vocabulary().keywordsOf(invoke.name.key);
    // Brackets round the whole list are allowed in the structured form: Move(x, y).
    const bool isBracketed = tokens.isStructured() &&
                             tokens.atStatementEnd(skipBrackets(tokens, 0)) && tokens.accept("(");
    if (tokens.peek().is(",")) {
        invoke.arguments.push_back(
            {.kind = Expression::Kind::Word, .name = {.at = tokens.take().at}});
    }
    for (bool more = !tokens.atStatementEnd() && !tokens.peek().is(")"); more;) {
        const Token& token = tokens.peek();
        const bool isWord =
            token.kind != Token::Kind::String && words::contains(keywords, token.text);
        invoke.arguments.push_back(
            isWord ? Expression{.kind = Expression::Kind::Word, .name = nameOf(tokens.take())}
                   : parseExpression(tokens));
        more = tokens.accept(",") || (isWord && !tokens.atStatementEnd() && !tokens.peek().is(")"));
    }
    if (isBracketed) tokens.expect(")");
    // Other BASICs put a point in brackets: CIRCLE (x, y), r.
    const auto forms = tokens.vocabulary().find(invoke.name.key);
    if (tokens.hasFailed() && startsWithBracket && !forms.empty() &&
        !forms[0].command->isFunction())
        tokens.failure()->fault.hint += " Write " + forms[0].usage() + ".";
    return invoke;
}

/// In the structured form any name may start an assignment or a call.
bool startsAssignment(const TokenStream& tokens) {
    if (!tokens.isStructured()) return true;
    const std::size_t ahead = skipBrackets(tokens, 1);
    return tokens.peek(ahead).is("=") || tokens.peek(ahead).is(".") ||
           compoundOperatorAt(tokens, ahead);
}

}  // namespace

syntax::SimpleStatement parseSimpleStatement(TokenStream& tokens) {
    if (tokens.accept("PRINT")) return parsePrint(tokens);
    if (tokens.accept("LET")) return parseAssignment(tokens);
    if (tokens.accept("INC")) return syntax::Adjust{.targets = parseTargets(tokens), .amount = 1};
    if (tokens.accept("DEC")) return syntax::Adjust{.targets = parseTargets(tokens), .amount = -1};
    if (tokens.accept("SWAP")) return parseSwap(tokens);
    if (tokens.accept("INPUT")) return parseInput(tokens);
    if (tokens.accept("GET")) return syntax::Get{parseTarget(tokens)};
    if (tokens.accept("READ")) return syntax::Read{parseTargets(tokens)};
    if (tokens.accept("END")) return syntax::End{};
    if (tokens.accept("STOP")) return syntax::Stop{};
    if (tokens.accept("DATA")) {
        const Token& items = tokens.take();
        return syntax::Data{.items = items.text, .at = items.at};
    }
    const bool isCall = tokens.accept("CALL");
    const Token& first = tokens.peek();
    if (first.kind == Token::Kind::Name) {
        if (!tokens.isStructured()) refuseUnknownCommand(tokens);
        if (!isCall && startsAssignment(tokens)) return parseAssignment(tokens);
        return parseInvocation(tokens);
    }
    if (first.kind == Token::Kind::Keyword && !tokens.vocabulary().find(first.text).empty()) {
        return parseInvocation(tokens);
    }
    if (first.kind == Token::Kind::Keyword && words::contains(words::kAbsentCommands, first.text)) {
        tokens.fail(unsupportedFault(first.text), first.at);
    }
    tokens.failExpecting("a statement");
    return syntax::End{};
}

std::vector<Expression> parseTargets(TokenStream& tokens) {
    std::vector<Expression> targets;
    do {
        targets.push_back(parseTarget(tokens));
    } while (tokens.accept(","));
    return targets;
}

syntax::ForHeader parseForHeader(TokenStream& tokens) {
    syntax::ForHeader header;
    header.variable = {.kind = Expression::Kind::Name, .name = tokens.expectName("a variable")};
    tokens.expect("=");
    header.first = parseExpression(tokens);
    tokens.expect("TO");
    header.limit = parseExpression(tokens);
    if (tokens.accept("STEP")) header.step = parseExpression(tokens);
    return header;
}

std::optional<syntax::LoopTest> parseLoopTest(TokenStream& tokens) {
    const bool isWhile = tokens.accept("WHILE");
    if (!isWhile && !tokens.accept("UNTIL")) return std::nullopt;
    return syntax::LoopTest{.condition = parseExpression(tokens), .repeatsIfTrue = isWhile};
}

Fault unsupportedFault(const std::string& word) {
    if (word == "HELP") {
        return {Error::Unsupported,
                "To begin, type 10 PRINT \"HELLO\" and then RUN. LIST shows the "
                "program, and NEW wipes it.",
                word};
    }
    if (words::contains(words::listOf("SAVE", "LOAD", "DIR"), word)) {
        return {Error::Unsupported,
                "There is no need for " + word +
                    ". The page keeps what you type in My programs, where you can open it again, "
                    "and Download gives it to you as a file.",
                word};
    }
    return {Error::Unsupported,
            word + " is unsupported: this console has no machine code, disk, MIDI or network.",
            word};
}

}  // namespace nova
