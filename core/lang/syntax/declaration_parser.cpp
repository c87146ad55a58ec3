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
        do {
            declaration.dimensions.push_back(parseRange(tokens));
        } while (tokens.accept(","));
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
    if (tokens.accept("=")) dim.value = parseExpression(tokens);
    return dim;
}

tree::Const parseConst(TokenStream& tokens) {
    syntax::Name name = tokens.expectName("a name");
    tokens.expect("=");
    return {.name = std::move(name), .value = parseExpression(tokens)};
}

tree::Routine parseRoutineHeader(TokenStream& tokens, bool isFunction) {
    tree::Routine routine{.header = {.name = tokens.expectName("a name")},
                          .isFunction = isFunction};
    if (tokens.accept("(") && !tokens.accept(")")) {
        do {
            tree::Declaration& parameter = routine.parameters.emplace_back();
            if (tokens.peek(1).kind == Token::Kind::Name) {  // BYVAL x, BYREF x
                tokens.fail({Error::Syntax,
                             "A parameter is one name. Records always pass by reference, and "
                             "numbers and strings by value."},
                            tokens.peek().at);
            }
            parameter.name = tokens.expectName("a parameter");
            if (tokens.peek().is("(")) {
                tokens.fail({Error::Syntax, "An array cannot be a parameter. Put it in a TYPE."},
                            tokens.peek().at);
            }
            if (tokens.accept("AS")) parameter.type = tokens.expectName("a type");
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
