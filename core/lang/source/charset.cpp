#include "lang/source/charset.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace nova {
namespace {

/// Characters 128 to 255.
constexpr std::u32string_view kUpperHalf =
    U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
    U"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
    U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
static_assert(kUpperHalf.size() == 128);

bool isContinuation(char byte) {
    return (static_cast<std::uint8_t>(byte) & 0xC0) == 0x80;
}

}  // namespace

std::optional<char32_t> takeUtf8(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;

    const auto following = static_cast<std::size_t>(std::countl_one(lead) - 1);
    if (following < 1 || following > 3 || following > text.size()) return std::nullopt;
    char32_t character = lead & (0x3FU >> following);
    for (const char byte : text.substr(0, following)) {
        if (!isContinuation(byte)) return std::nullopt;
        character = (character << 6) | (static_cast<std::uint8_t>(byte) & 0x3FU);
    }
    constexpr std::array<char32_t, 4> kSmallest = {0, 0x80, 0x800, 0x10000};
    const bool isSurrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < kSmallest[following] || character > 0x10FFFF || isSurrogate)
        return std::nullopt;
    text.remove_prefix(following);
    return character;
}

void appendUtf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int following = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
    text += static_cast<char>((0xFF80U >> following) | (character >> (6 * following)));
    for (int i = following - 1; i >= 0; --i) {
        text += static_cast<char>(0x80U | ((character >> (6 * i)) & 0x3FU));
    }
}

std::size_t countCharacters(std::string_view utf8) {
    return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, isContinuation));
}

std::string toConsoleText(std::string_view utf8) {
    std::string text;
    while (!utf8.empty()) {
        const char32_t character = takeUtf8(utf8).value_or('?');
        if (character < 0x80) {
            text += static_cast<char>(character);
            continue;
        }
        const std::size_t index = kUpperHalf.find(character);
        text += index == std::u32string_view::npos ? '?' : static_cast<char>(0x80 + index);
    }
    return text;
}

std::string toUtf8(std::string_view consoleText) {
    const auto isAscii = [](char c) { return static_cast<std::uint8_t>(c) < 0x80; };
    if (std::ranges::all_of(consoleText, isAscii)) return std::string(consoleText);
    std::string text;
    for (const char c : consoleText) {
        const auto byte = static_cast<std::uint8_t>(c);
        appendUtf8(text, byte < 0x80 ? byte : kUpperHalf[byte - 0x80U]);
    }
    return text;
}

}  // namespace nova
