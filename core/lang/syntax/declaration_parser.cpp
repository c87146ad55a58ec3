#include "lang/syntax/declaration_parser.h"

#include <utility>

#include "lang/limits.h"
#include "lang/syntax/expression_parser.h"

namespace nova {

namespace tree = syntax::structured;

tree::Range parseRange(TokenStream& tokens) {
    syntax::Expression first = parseExpression(tokens);
    if (!tokens.accept("TO")) return {.last = std::move(first)};
    return {.first = std::move(first), .last = parseExpression(tokens)};
}

tree::Declaration parseDeclaration(TokenStream& tokens, syntax::Name name) {
    tree::Declaration declaration{.name = std::move(name)};
    if (tokens.accept("(")) {
        while (tokens.accept(",")) declaration.hasEmptyBrackets = true;  // grid(,)
        if (tokens.peek().is(")")) declaration.hasEmptyBrackets = true;
        for (bool more = !declaration.hasEmptyBrackets; more; more = tokens.accept(","))
            declaration.dimensions.push_back(parseRange(tokens));
        tokens.expect(")");
    }
    if (tokens.accept("AS")) declaration.type = tokens.expectName("a type");
    if (declaration.type && tokens.peek().is("*")) {
        tokens.fail(
            {Error::Syntax, "A string has no fixed length, even in a TYPE. Leave this out."},
            tokens.peek().at);
    }
    return declaration;
}

tree::Dim parseDim(TokenStream& tokens) {
    tree::Dim dim{.declaration = parseDeclaration(tokens, tokens.expectName("a name"))};
    if (tokens.accept("=")) dim.value = parseFirstValue(tokens);
    return dim;
}

tree::Const parseConst(TokenStream& tokens) {
    syntax::Name name = tokens.expectName("a name");
    tokens.expect("=");
    return {.name = std::move(name), .value = parseExpression(tokens)};
}

tree::Declaration parseParameter(TokenStream& tokens) {
    std::optional<syntax::Name> passing;
    const bool mayBePassing = tokens.peek().text == "BYREF" || tokens.peek().text == "BYVAL";
    if (mayBePassing && tokens.peek(1).kind == Token::Kind::Name) passing = nameOf(tokens.take());
    tree::Declaration parameter = parseDeclaration(tokens, tokens.expectName("a parameter"));
    parameter.passing = std::move(passing);
    if (!parameter.dimensions.empty()) {
        tokens.fail({Error::Syntax, "An array parameter has its argument's bounds, so write " +
                                        parameter.name.spelling + "()."},
                    parameter.name.at);
    }
    return parameter;
}

tree::Routine parseRoutineHeader(TokenStream& tokens, bool isFunction) {
    tree::Routine routine{.header = {.name = tokens.expectName("a name")},
                          .isFunction = isFunction};
    if (tokens.accept("(") && !tokens.accept(")")) {
        do {
            routine.parameters.push_back(parseParameter(tokens));
        } while (tokens.accept(","));
        tokens.expect(")");
    }
    if (isFunction && tokens.accept("AS")) routine.header.type = tokens.expectName("a type");
    return routine;
}

void parseFields(TokenStream& tokens, tree::Record& record) {
    do {
        if (record.fields.size() == limits::kFields) {
            tokens.fail({Error::OutOfMemory,
                         "A TYPE has " + std::to_string(limits::kFields) + " fields at most."},
                        tokens.peek().at);
        }
        record.fields.push_back(parseDeclaration(tokens, tokens.expectField()));
    } while (tokens.accept(","));
}

void parseMembers(TokenStream& tokens, tree::Enum& enumeration) {
    do {
        tree::Enum::Member& member = enumeration.members.emplace_back();
        member.name = tokens.expectName("a name");
        if (tokens.accept("=")) member.value = parseExpression(tokens);
    } while (tokens.accept(",") && !tokens.atLineEnd());
}

}  // namespace nova
