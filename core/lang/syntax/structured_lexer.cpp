#include "lang/syntax/structured_lexer.h"

#include <unordered_set>
#include <utility>

#include "lang/number.h"
#include "lang/source/charset.h"
#include "lang/syntax/reserved_words.h"
#include "lang/syntax/scanning.h"
#include "lang/text.h"

namespace nova {
namespace {

constexpr std::size_t kUsualTokens = 16;  // on a line

bool isNameCharacter(char c) {
    return isAlphanumeric(c) || c == '_';
}

bool isKeyword(std::string_view word) {
    static const std::unordered_set<std::string_view> kKeywords(words::kStructured.begin(),
                                                                words::kStructured.end());
    return kKeywords.contains(word);
}

Token scanWord(std::string_view line, std::size_t& position, Location lineAt) {
    const std::size_t start = position;
    position = skipWhile(line, position, isNameCharacter);
    if (charAt(line, position) == '$') ++position;
    const std::string_view spelling = line.substr(start, position - start);
    std::string word = upperCased(spelling);
    return {.kind = isKeyword(word) ? Token::Kind::Keyword : Token::Kind::Name,
            .text = std::move(word),
            .spelling = std::string(spelling),
            .at = lineAt.movedBy(start)};
}

/// Unlike the numbered form, this one takes no lone ".", "$" or "%", and no "E" without digits.
Literal readStrictLiteral(std::string_view folded) {
    const Literal literal = readLiteral(folded);
    const std::string_view text = folded.substr(0, literal.length);
    if (text.size() == 1 && !isDigit(text[0])) return {};
    const std::size_t exponent = text.starts_with('$') ? std::string_view::npos : text.find('E');
    const bool lacksDigits = exponent != std::string_view::npos && !isDigit(text.back());
    return lacksDigits ? readStrictLiteral(text.substr(0, exponent)) : literal;
}

}  // namespace

LexedLine lexStructured(std::string_view line, Location at) {
    LexedLine result;
    std::size_t position = skipWhile(line, 0, isBlank);
    if (charAt(line, position) == '\'') return {.comment = position + 1};
    std::string folded = upperCased(line);
    result.tokens.reserve(kUsualTokens);
    while ((position = skipWhile(line, position, isBlank)) < line.size()) {
        const char c = line[position];
        const Location here = at.movedBy(position);
        const bool followsName =
            position > 0 && (isNameCharacter(line[position - 1]) || line[position - 1] == ')');
        // QBasic's &HFF is our $FF.
        if (c == '&' && charAt(folded, position + 1) == 'H') folded[++position] = '$';
        const Literal literal =
            isLetter(c) ? Literal{} : readStrictLiteral(std::string_view(folded).substr(position));

        if (c == '\'') {
            result.comment = position + 1;
            break;
        }
        if (c == '"') {
            result.tokens.push_back(scanString(line, position, at));
        } else if (isLetter(c)) {
            result.tokens.push_back(scanWord(line, position, at));
        } else if (literal.length > 0 && !(c == '.' && followsName)) {
            result.tokens.push_back({.kind = Token::Kind::Number,
                                     .text = folded.substr(position, literal.length),
                                     .number = literal.value,
                                     .at = here});
            position += literal.length;
        } else {
            result.tokens.push_back(scanSymbol(line, position, at));
        }

        const bool isField = here.offset > at.offset && line[here.offset - at.offset - 1] == '.';
        if (isField) continue;
        if (result.tokens.back().is("REM")) {
            result.tokens.pop_back();
            result.comment = position;
            break;
        }
        if (result.tokens.back().is("DATA")) {
            const Location itemsAt = at.movedBy(skipWhile(line, position, isBlank));
            const std::string items = toConsoleText(trimmed(scanData(line, position, ":'")));
            result.tokens.push_back({.kind = Token::Kind::Data, .text = items, .at = itemsAt});
        }
    }
    return result;
}

}  // namespace nova
