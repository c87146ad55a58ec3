#pragma once

#include <algorithm>
#include <string>
#include <string_view>

/// Small text helpers. Unlike <cctype>, they do not depend on the locale.
namespace nova {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isBlank(char c) {
    return c == ' ' || c == '\t';
}
constexpr char toUpper(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}
constexpr char toLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool isLetter(char c) {
    return toUpper(c) >= 'A' && toUpper(c) <= 'Z';
}
constexpr bool isAlphanumeric(char c) {
    return isLetter(c) || isDigit(c);
}

/// The character at `index`, or 0 past the end.
constexpr char charAt(std::string_view text, std::size_t index) {
    return index < text.size() ? text[index] : '\0';
}

/// The first index from `index` on whose character fails `test`.
constexpr std::size_t skipWhile(std::string_view text, std::size_t index, bool (*test)(char)) {
    while (index < text.size() && test(text[index])) ++index;
    return index;
}

constexpr std::string_view trimmed(std::string_view text) {
    text.remove_prefix(skipWhile(text, 0, isBlank));
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    return text;
}

inline std::string upperCased(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), toUpper);
    return result;
}

/// Removes the text up to the first `separator`, and the separator too, and returns that text.
constexpr std::string_view takeUntil(std::string_view& text, char separator) {
    const std::size_t end = std::min(text.find(separator), text.size());
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return taken;
}

}  // namespace nova
