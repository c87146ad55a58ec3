#include "lang/syntax/token_stream.h"

#include <utility>

#include "lang/syntax/advice.h"
#include "lang/text.h"

namespace nova {
namespace {

std::string describe(const Token& token) {
    switch (token.kind) {
        case Token::Kind::End: return "the end of the line";
        case Token::Kind::String: return "a string";
        case Token::Kind::Keyword: return "the keyword " + token.text;
        case Token::Kind::Name: return token.spelling;
        default: return "\"" + token.text + "\"";
    }
}

}  // namespace

void TokenStream::startLine(std::vector<Token> tokens, Location endAt, std::string_view comment) {
    tokens_ = std::move(tokens);
    tokens_.push_back({.spelling = std::string(comment), .at = endAt});
    position_ = 0;
}

const Token& TokenStream::peek(std::size_t ahead) const {
    return hasFailed() || position_ + ahead >= tokens_.size() ? tokens_.back()
                                                              : tokens_[position_ + ahead];
}

const Token& TokenStream::take() {
    const Token& token = peek();
    if (token.kind != Token::Kind::End) ++position_;
    return token;
}

bool TokenStream::accept(std::string_view word) {
    if (!peek().is(word)) return false;
    take();
    return true;
}

void TokenStream::expect(std::string_view word) {
    if (accept(word)) return;
    failExpecting(isLetter(word[0]) ? std::string(word) : "\"" + std::string(word) + "\"");
}

void TokenStream::readAsKeyword(std::string_view word) {
    tokens_[position_] = {.kind = Token::Kind::Keyword, .text = std::string(word), .at = peek().at};
}

syntax::Name TokenStream::expectName(std::string_view what) {
    if (peek().kind != Token::Kind::Name) failExpecting(what);
    return nameOf(take());
}

syntax::Name TokenStream::expectField() {
    return peek().kind == Token::Kind::Keyword ? nameOf(take()) : expectName("a field");
}

bool TokenStream::atStatementEnd(std::size_t ahead) const {
    const Token& token = peek(ahead);
    return token.kind == Token::Kind::End || token.is(":") || token.is("ELSE");
}

void TokenStream::skipToStatementEnd() {
    while (!atStatementEnd()) take();
}

void TokenStream::fail(Fault fault, Location at) {
    if (!failure_) failure_ = syntax::Faulty{.fault = std::move(fault), .at = at};
}

void TokenStream::failExpecting(std::string_view what) {
    if (hasFailed()) return;
    std::string hint = "Expected " + std::string(what) + ", but found " + describe(peek()) + ".";
    const std::string advice = adviceAt(tokens_, position_, form_);
    if (!advice.empty()) hint += " " + advice;
    fail({Error::Syntax, std::move(hint)}, peek().at);
}

std::optional<syntax::Faulty> TokenStream::takeFailure() {
    return std::exchange(failure_, std::nullopt);
}

syntax::Name nameOf(const Token& token) {
    return {.key = token.text,
            .spelling = token.spelling.empty() ? token.text : token.spelling,
            .at = token.at};
}

}  // namespace nova
