#include "lang/source/cleaning.h"

#include <algorithm>

#include "lang/source/charset.h"

namespace nova {
namespace {

constexpr char32_t kEndOfFile = 0x1A;      // Ctrl-Z, from CP/M and DOS
constexpr char32_t kMalformed = 0x110000;  // no character has this number

std::u32string charactersOf(std::string_view utf8) {
    std::u32string text;
    while (!utf8.empty()) text += takeUtf8(utf8).value_or(kMalformed);
    return text;
}

/// A Ctrl-Z ends the file if only padding follows it.
std::u32string_view withoutPadding(std::u32string_view text) {
    using namespace std::string_view_literals;
    const std::size_t padding = text.find_last_not_of(U"\x1A\r\n \0"sv) + 1;
    return text.substr(0, text.find(kEndOfFile, padding));
}

bool isOneOf(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

bool endsLine(char32_t character) {
    return character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029;
}

/// Old listings hold the odd control code in a string; other files hold zeros, or many.
bool looksBinary(std::u32string_view text) {
    const auto controls = static_cast<std::size_t>(std::ranges::count_if(
        text, [](char32_t c) { return c < ' ' && !isOneOf(c, U"\t\n\r\f"); }));
    return isOneOf(0, text) || (controls > 2 && controls > text.size() / 16);
}

void appendMendedLine(std::string& out, std::u32string_view line) {
    // Where the straight quotes pair up, curly ones between them are part of the string.
    const bool quotesPair = std::ranges::count(line, U'"') % 2 == 0;
    bool inString = false;
    for (const char32_t c : line) {
        if (c == '"' && quotesPair) inString = !inString;
        if (c >= ' ' && c <= '~') {  // nearly all are
            out += static_cast<char>(c);
            continue;
        }
        if (isOneOf(c, U"\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060\u00AD")) continue;
        if (isOneOf(c, U"\u00A0\u202F\u205F\u3000") || (c >= 0x2000 && c <= 0x200A) ||
            (c == '\f' && !inString)) {
            out += ' ';
        } else if (isOneOf(c, U"“”„‟″")) {
            out += inString ? '\'' : '"';
        } else if (isOneOf(c, U"‘’‚′")) {
            out += '\'';
        } else if (isOneOf(c, U"‐‑‒–—−")) {
            out += '-';
        } else if (c == U'…') {
            out += "...";
        } else {
            appendUtf8(out, c);
        }
    }
}

}  // namespace

std::optional<std::string> cleanText(std::string_view utf8) {
    const auto isPlain = [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; };
    if (std::ranges::all_of(utf8, isPlain)) return std::string(utf8);  // as most files are

    const std::u32string characters = charactersOf(utf8);
    std::u32string_view text = withoutPadding(characters);
    if (looksBinary(text) || isOneOf(kMalformed, text)) return std::nullopt;

    std::string clean;
    while (true) {
        const std::size_t end = std::ranges::find_if(text, endsLine) - text.begin();
        appendMendedLine(clean, text.substr(0, end));
        if (end == text.size()) return clean;
        clean += '\n';
        text.remove_prefix(end + (text.substr(end).starts_with(U"\r\n") ? 2 : 1));
    }
}

std::string whyNotText(std::string_view bytes) {
    const std::u32string characters = charactersOf(bytes);
    const std::u32string_view text = withoutPadding(characters);
    if (looksBinary(text)) {
        return "is a binary file, or UTF-16 that is damaged or has no byte-order mark. If it is "
               "text, save it as UTF-8.";
    }
    const auto line = std::ranges::count(text.substr(0, text.find(kMalformed)), U'\n') + 1;
    return "has a byte in line " + std::to_string(line) + " that is not UTF-8. Save it as UTF-8.";
}

}  // namespace nova
