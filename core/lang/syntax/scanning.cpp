#include "lang/syntax/scanning.h"

#include "lang/source/charset.h"
#include "lang/text.h"

namespace nova {

Token scanString(std::string_view line, std::size_t& position, Location lineAt) {
    const Location at = lineAt.movedBy(position);
    std::string_view rest = line.substr(position + 1);
    const std::string_view contents = takeUntil(rest, '"');
    position = line.size() - rest.size();
    return {.kind = Token::Kind::String,
            .text = toConsoleText(contents),
            .spelling = std::string(contents),
            .at = at};
}

std::string_view scanData(std::string_view line, std::size_t& position, std::string_view stops) {
    const std::size_t start = position;
    for (bool isQuoted = false; position < line.size(); ++position) {
        if (line[position] == '"') isQuoted = !isQuoted;
        if (!isQuoted && stops.find(line[position]) != std::string_view::npos) break;
    }
    return line.substr(start, position - start);
}

Token scanSymbol(std::string_view line, std::size_t& position, Location lineAt) {
    const Location at = lineAt.movedBy(position);
    std::string_view rest = line.substr(position);
    if (rest.starts_with("<<") || rest.starts_with(">>")) rest.remove_prefix(1);
    const char32_t character = takeUtf8(rest).value_or(0);
    const std::string_view text = line.substr(position, line.size() - rest.size() - position);
    position += text.size();
    if (character == '?') return {.kind = Token::Kind::Keyword, .text = "PRINT", .at = at};
    return {.kind = Token::Kind::Symbol, .text = std::string(text), .at = at};
}

std::optional<Annotation> annotationIn(std::string_view line, std::optional<std::size_t> comment,
                                       Location lineAt) {
    const std::size_t start = skipWhile(line, comment.value_or(line.size()), isBlank);
    if (charAt(line, start) != '@') return std::nullopt;
    return Annotation{.text = std::string(line.substr(start + 1)), .at = lineAt.movedBy(start + 1)};
}

}  // namespace nova
