#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/command.h"
#include "lang/program.h"
#include "lang/syntax/token.h"
#include "lang/syntax/tree.h"

namespace nova {

/// A parser's place in one line. After a failure the line seems to end, so that every rule
/// unwinds by itself, and the statement's parser collects the failure.
class TokenStream {
public:
    TokenStream(SourceForm form, const Vocabulary& vocabulary)
        : form_(form), vocabulary_(&vocabulary) {}

    void startLine(std::vector<Token> tokens, Location endAt, std::string_view comment = {});

    [[nodiscard]] bool isStructured() const { return form_ == SourceForm::Structured; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return *vocabulary_; }

    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
    /// The line must not be empty.
    [[nodiscard]] const Token& lastOnLine() const { return tokens_[tokens_.size() - 2]; }
    const Token& take();
    /// Takes this keyword or symbol if it is next.
    bool accept(std::string_view word);
    void expect(std::string_view word);
    /// Makes the next token stand for this keyword.
    void readAsKeyword(std::string_view word);
    /// Takes a name, or fails saying that `what` was wanted.
    syntax::Name expectName(std::string_view what);
    /// A field may be named like a keyword, since it is always used after a dot.
    syntax::Name expectField();

    [[nodiscard]] bool atLineEnd() const { return peek().kind == Token::Kind::End; }
    [[nodiscard]] bool atStatementEnd(std::size_t ahead = 0) const;
    void skipToStatementEnd();

    [[nodiscard]] std::size_t position() const { return position_; }
    void rewindTo(std::size_t position) { position_ = position; }

    /// Only the first failure counts.
    void fail(Fault fault, Location at);
    /// A syntax error at the next token: "Expected <what>, but found ...".
    void failExpecting(std::string_view what);
    /// The failure so far, for a caller that knows a better explanation.
    [[nodiscard]] syntax::Faulty* failure() { return failure_ ? &*failure_ : nullptr; }
    [[nodiscard]] bool hasFailed() const { return failure_.has_value(); }
    std::optional<syntax::Faulty> takeFailure();

private:
    SourceForm form_;
    const Vocabulary* vocabulary_;
    std::vector<Token> tokens_{1};  // always ends with an End
    std::size_t position_ = 0;
    std::optional<syntax::Faulty> failure_;
};

[[nodiscard]] syntax::Name nameOf(const Token& token);

}  // namespace nova
