#include "lang/syntax/buried_keywords.h"

#include "lang/syntax/reserved_words.h"
#include "lang/text.h"

namespace nova {
namespace {

/// These can hide in an expression and leave it valid: PRINT SCORE prints SC OR E.
bool canHideInExpression(std::string_view keyword) {
    return words::contains(words::listOf("AND", "OR", "EOR", "NOT", "PI"), keyword) ||
           words::contains(words::kBeforeBracket, keyword);
}

/// Statements whose own "=" makes them look like an assignment when written without spaces.
bool hasOwnEquals(std::string_view keyword, std::string_view word) {
    if (!word.starts_with(keyword)) return false;
    const std::string_view rest = word.substr(keyword.size());
    if (keyword == "DO" || keyword == "LOOP") {
        return rest.starts_with("WHILE") || rest.starts_with("UNTIL");
    }
    if (keyword == "LET" || keyword == "ELSE") return rest.size() <= 2;
    return keyword == "FOR" || keyword == "IF";
}

bool startsStatement(std::string_view line, std::size_t start) {
    const std::string before = upperCased(trimmed(line.substr(0, start)));
    return before.empty() || before.ends_with(':') || before.ends_with("THEN") ||
           before.ends_with("ELSE");
}

}  // namespace

std::vector<BuriedKeyword> findBuriedKeywords(std::string_view line, Location at,
                                              const std::vector<Token>& tokens) {
    std::vector<BuriedKeyword> found;
    bool isCrunched = false;  // written without spaces on purpose
    std::size_t end = 0;
    for (const Token& token : tokens) {
        std::size_t start = token.at.offset - at.offset;
        if (token.kind != Token::Kind::Keyword || !isLetter(line[start]) || token.is("FN"))
            continue;
        const bool wordIsKnown = start < end;
        end = skipWhile(line, start, isAlphanumeric);
        if (charAt(line, end) == '$') ++end;
        while (start > 0 && isAlphanumeric(line[start - 1])) --start;
        if (end - start <= token.text.size()) continue;

        const std::string word = upperCased(line.substr(start, end - start));
        const bool hides = canHideInExpression(token.text);
        isCrunched = isCrunched || !hides;
        if (wordIsKnown || isDigit(word[0])) continue;
        const bool isAssigned =
            startsStatement(line, start) && charAt(line, skipWhile(line, end, isBlank)) == '=';
        found.push_back({.explanation = word + " contains the keyword " + token.text +
                                        ", so it cannot be a name.",
                         .at = at.movedBy(start),
                         .length = static_cast<std::uint32_t>(end - start),
                         .isAssigned = isAssigned,
                         .isSuspect = isAssigned ? !hasOwnEquals(token.text, word) : hides});
    }
    for (BuriedKeyword& buried : found) {
        if (isCrunched && !buried.isAssigned) buried.isSuspect = false;
    }
    return found;
}

}  // namespace nova
