#include "lang/source/decoding.h"

#include <algorithm>
#include <cstdint>

#include "lang/source/charset.h"

namespace nova {
namespace {

constexpr char32_t kEndOfFile = 0x1A;  // Ctrl-Z, from CP/M and DOS
constexpr char32_t kReplacement = 0xFFFD;

enum class ByteOrder : std::uint8_t { Little, Big };

/// A listing is mostly ASCII, so UTF-16 without a mark has zeros in nearly every other byte.
std::optional<ByteOrder> detectUtf16(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return ByteOrder::Little;
    if (bytes.starts_with("\xFE\xFF")) return ByteOrder::Big;
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        if (bytes[i] != 0 && bytes[i + 1] == 0) ++little;
        if (bytes[i] == 0 && bytes[i + 1] != 0) ++big;
    }
    if (std::max(little, big) <= bytes.size() / 4) return std::nullopt;
    return little > big ? ByteOrder::Little : ByteOrder::Big;
}

std::u32string fromUtf16(std::string_view bytes, ByteOrder order) {
    const std::size_t high = order == ByteOrder::Little ? 1 : 0;
    const auto unitAt = [&](std::size_t i) -> char32_t {
        if (i + 1 >= bytes.size()) return 0;
        return (static_cast<std::uint8_t>(bytes[i + high]) * 256U) +
               static_cast<std::uint8_t>(bytes[i + 1 - high]);
    };
    std::u32string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const char32_t unit = unitAt(i);
        if ((unit & 0xFC00) == 0xD800 && (unitAt(i + 2) & 0xFC00) == 0xDC00) {
            i += 2;
            text += static_cast<char32_t>(0x10000 + ((unit & 0x3FF) << 10) + (unitAt(i) & 0x3FF));
        } else {
            text += (unit & 0xF800) == 0xD800 ? kReplacement : unit;
        }
    }
    return text;
}

/// UTF-8, with any byte that does not fit read as Latin-1 in its Windows form.
std::u32string fromBytes(std::string_view bytes) {
    constexpr std::u32string_view kWindowsExtras = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::u32string text;
    while (!bytes.empty()) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        const std::optional<char32_t> character = takeUtf8(bytes);
        text +=
            character.value_or(byte >= 0x80 && byte < 0xA0 ? kWindowsExtras[byte - 0x80U] : byte);
    }
    return text;
}

bool isOneOf(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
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

std::optional<std::string> decodeText(std::string_view bytes) {
    const std::optional<ByteOrder> order = detectUtf16(bytes);
    const std::u32string decoded = order ? fromUtf16(bytes, *order) : fromBytes(bytes);
    std::u32string_view text = decoded;

    // A Ctrl-Z ends the file if only padding follows it.
    using namespace std::string_view_literals;
    const std::size_t padding = text.find_last_not_of(U"\x1A\r\n \0"sv) + 1;
    text = text.substr(0, text.find(kEndOfFile, padding));
    if (looksBinary(text)) return std::nullopt;

    std::string clean;
    while (true) {
        const std::size_t end = text.find_first_of(U"\r\n\u2028\u2029");
        appendMendedLine(clean, text.substr(0, end));
        if (end == std::u32string_view::npos) return clean;
        clean += '\n';
        text.remove_prefix(end + (text.substr(end).starts_with(U"\r\n") ? 2 : 1));
    }
}

}  // namespace nova
