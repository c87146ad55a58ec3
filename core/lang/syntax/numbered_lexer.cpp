#include "lang/syntax/numbered_lexer.h"

#include <utility>

#include "lang/number.h"
#include "lang/source/charset.h"
#include "lang/syntax/reserved_words.h"
#include "lang/syntax/scanning.h"
#include "lang/text.h"

namespace nova {
namespace {

class NumberedLexer {
public:
    NumberedLexer(std::string_view line, Location at, const Vocabulary& vocabulary, bool ownsMod)
        : line_(line),
          folded_(upperCased(line)),
          at_(at),
          vocabulary_(&vocabulary),
          ownsMod_(ownsMod) {}

    LexedLine run() {
        while (position_ < line_.size()) {
            const char c = folded_[position_];
            if (isBlank(c)) {
                ++position_;
            } else if (isLetter(c)) {
                scanWord();
            } else if (isDigit(c) || std::string_view(".$%+-").find(c) != std::string_view::npos) {
                keepLoose(1);
            } else {
                groupLoose();
                add(c == '"' ? scanString(line_, position_, at_)
                             : scanSymbol(line_, position_, at_));
            }
        }
        groupLoose();
        result_.listed = listed();
        return std::move(result_);
    }

private:
    [[nodiscard]] std::string_view rest() const {
        return std::string_view(folded_).substr(position_);
    }
    [[nodiscard]] char after(std::string_view word) const { return charAt(rest(), word.size()); }

    [[nodiscard]] bool atStatementStart() const {
        if (!loose_.empty()) return false;
        if (result_.tokens.empty()) return true;
        const Token& last = result_.tokens.back();
        return last.is(":") || last.is("THEN") || last.is("ELSE");
    }

    /// The longest of `words` that stands here and passes `test`, or `best` if that is longer.
    [[nodiscard]] std::string_view longest(std::span<const std::string_view> words,
                                           const auto& test, std::string_view best = {}) const {
        for (const std::string_view word : words) {
            if (word.size() > best.size() && rest().starts_with(word) && test(word)) best = word;
        }
        return best;
    }

    [[nodiscard]] std::string_view reservedWord() const {
        std::string_view word = longest(
            words::kAtWordEnd, [this](auto found) { return !isAlphanumeric(after(found)); });
        word = longest(words::kAnywhere, [](auto) { return true; }, word);
        const auto bracketFollows = [this](auto found) {
            return charAt(rest(), skipWhile(rest(), found.size(), isBlank)) == '(';
        };
        return longest(words::kBeforeBracket, bracketFollows, word);
    }

    [[nodiscard]] bool assignmentStartsHere() const {
        const std::string_view text = rest();
        std::size_t index = skipWhile(text, 0, isAlphanumeric);
        if (charAt(text, index) == '$') ++index;
        index = skipWhile(text, index, isBlank);
        for (int depth = 0; index < text.size() && (depth > 0 || text[index] == '('); ++index) {
            depth += (text[index] == '(' ? 1 : 0) - (text[index] == ')' ? 1 : 0);
        }
        return charAt(text, skipWhile(text, index, isBlank)) == '=';
    }

    /// A command that is one only at the start of a statement.
    [[nodiscard]] std::string_view unreservedCommand() const {
        if (!atStatementStart() || assignmentStartsHere()) return {};
        std::string_view best =
            longest(words::kAbsentCommands, [this](auto found) { return !isLetter(after(found)); });
        if (rest().starts_with("OPTION")) return "OPTION";
        for (const CommandForm& form : vocabulary_->forms()) {
            best = longest(
                {&form.command->name, 1}, [&](auto) { return !form.command->isFunction(); }, best);
        }
        return best;
    }

    /// A word such as the PRIORITY of MUSIC PRIORITY.
    [[nodiscard]] std::string_view argumentWord() const {
        if (!loose_.empty()) return {};
        return longest(argumentWords_, [this](auto found) {
            const std::string_view next = rest().substr(found.size());
            return !isLetter(after(found)) || next.starts_with("ON") || next.starts_with("OFF") ||
                   next.starts_with("ELSE");
        });
    }

    /// A whole word like STORE or RECALL, which must not be cut up at the keywords inside it.
    [[nodiscard]] std::string_view unreservedName() const {
        if (!loose_.empty() && isAlphanumeric(folded_[position_ - 1])) return {};
        const std::string_view word = rest().substr(0, skipWhile(rest(), 0, isAlphanumeric));
        // FOR I=STORE has always meant "from S to RE".
        if (awaitsTo_ && rest().find("TO", word.size()) >= rest().find(':')) return {};
        const bool isCommand = !vocabulary_->find(word).empty() ||
                               words::contains(words::kAbsentCommands, word) ||
                               words::contains(words::kAbsentFunctions, word);
        return isCommand ? word : std::string_view();
    }

    /// MOD as a word of its own between two values, as in I MOD 3 or 17MOD5.
    [[nodiscard]] bool atModulo() const {
        constexpr std::string_view kWord = "MOD";
        if (ownsMod_ || !rest().starts_with(kWord) || isLetter(after(kWord))) return false;
        const char next = charAt(rest(), skipWhile(rest(), kWord.size(), isBlank));
        if (!isAlphanumeric(next) && std::string_view("(-.").find(next) == std::string_view::npos)
            return false;
        if (loose_.empty()) return !result_.tokens.empty() && endsValue(result_.tokens.back());
        std::size_t start = position_;
        while (start > 0 && isDigit(folded_[start - 1])) --start;
        return isAlphanumeric(loose_.back()) && (start == 0 || !isLetter(folded_[start - 1]));
    }

    static bool endsValue(const Token& token) {
        return token.is(")") || token.is("PI") || token.is("TWOPI");
    }

    void scanWord() {
        std::string_view keyword = atModulo() ? "MOD" : reservedWord();
        for (const std::string_view other : {unreservedCommand(), argumentWord()}) {
            if (other.size() > keyword.size()) keyword = other;
        }
        const std::string_view name = unreservedName();
        if (name.size() > keyword.size()) {
            keepLoose(name.size());
        } else if (!keyword.empty()) {
            addKeyword(keyword, keyword.size());
        } else if (!scanSpacedJump()) {
            keepLoose(1);
        }
    }

    /// GO TO and GO SUB. In FOR I=GO TO 9, GO is a variable.
    bool scanSpacedJump() {
        if (awaitsTo_ || !rest().starts_with("GO")) return false;
        const std::size_t second = skipWhile(rest(), 2, isBlank);
        const bool isGoto = rest().substr(second).starts_with("TO");
        if (!isGoto && !rest().substr(second).starts_with("SUB")) return false;
        addKeyword(isGoto ? "GOTO" : "GOSUB", second + (isGoto ? 2 : 3));
        return true;
    }

    void addKeyword(std::string_view word, std::size_t length) {
        groupLoose();
        if (atStatementStart()) {
            argumentWords_ = vocabulary_->keywordsOf(word);
            awaitsTo_ = word == "FOR";
        }
        add({.kind = Token::Kind::Keyword,
             .text = std::string(word),
             .at = at_.movedBy(position_)});
        position_ += length;
        if (word == "REM") {
            result_.comment = std::exchange(position_, line_.size());
        } else if (word == "DATA") {
            const Location at = at_.movedBy(position_);
            const std::string items = foldUnquoted(scanData(line_, position_, ":"), false);
            add({.kind = Token::Kind::Data, .text = toConsoleText(items), .at = at});
        }
    }

    void add(Token token) {
        if (token.is(":") || token.is("ELSE") || token.is("TO")) {
            argumentWords_.clear();
            awaitsTo_ = false;
        }
        result_.tokens.push_back(std::move(token));
    }

    void keepLoose(std::size_t length) {
        for (; length > 0; --length) {
            loose_ += folded_[position_];
            looseOffsets_.push_back(position_++);
        }
    }

    /// Turns the characters since the last keyword or symbol into names, numbers and signs.
    void groupLoose() {
        for (std::size_t start = 0, end = 0; start < loose_.size(); start = end) {
            Token token{.kind = Token::Kind::Symbol, .at = at_.movedBy(looseOffsets_[start])};
            const Literal literal = readLiteral(std::string_view(loose_).substr(start));
            end = start + 1;
            if (literal.length > 0) {
                token.kind = Token::Kind::Number;
                token.number = literal.value;
                end = start + literal.length;
            } else if (isLetter(loose_[start])) {
                token.kind = Token::Kind::Name;
                end = skipWhile(loose_, start, isAlphanumeric);
                if (charAt(loose_, end) == '$') ++end;
            }
            token.text = token.spelling = loose_.substr(start, end - start);
            add(std::move(token));
        }
        loose_.clear();
        looseOffsets_.clear();
    }

    static std::string foldUnquoted(std::string_view text, bool spellPrint) {
        std::string folded;
        bool isQuoted = false;
        for (const char c : text) {
            if (c == '"') isQuoted = !isQuoted;
            if (c == '?' && spellPrint && !isQuoted) {
                folded += "PRINT";
            } else {
                folded += isQuoted ? c : toUpper(c);
            }
        }
        return folded;
    }

    [[nodiscard]] std::string listed() const {
        std::string text;
        std::size_t done = 0;
        for (const Token& token : result_.tokens) {
            if (token.kind != Token::Kind::Data) continue;
            const std::size_t start = token.at.offset - at_.offset;
            text += foldUnquoted(line_.substr(done, start - done), true);
            done = start;
            text += foldUnquoted(scanData(line_, done, ":"), false);
        }
        const std::size_t comment = result_.comment.value_or(line_.size());
        text += foldUnquoted(line_.substr(done, comment - done), true);
        return toConsoleText(text.append(line_.substr(comment)));
    }

    std::string_view line_;
    std::string folded_;
    Location at_;
    const Vocabulary* vocabulary_;
    bool ownsMod_;
    std::size_t position_ = 0;
    std::string loose_;
    std::vector<std::size_t> looseOffsets_;
    std::vector<std::string_view> argumentWords_;  // of this statement's command
    bool awaitsTo_ = false;
    LexedLine result_;
};

}  // namespace

LexedLine lexNumbered(std::string_view line, Location at, const Vocabulary& vocabulary,
                      bool ownsMod) {
    return NumberedLexer(line, at, vocabulary, ownsMod).run();
}

}  // namespace nova
