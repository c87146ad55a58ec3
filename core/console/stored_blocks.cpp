#include "console/stored_blocks.h"

#include <array>

namespace nova::stored_block {
namespace {

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr auto kValues = [] {
    std::array<std::uint8_t, 256> values{};
    for (std::size_t i = 0; i < kDigits.size(); ++i)
        values[static_cast<std::uint8_t>(kDigits[i])] = static_cast<std::uint8_t>(i);
    return values;
}();

}  // namespace

std::string encode(std::span<const std::uint8_t> bytes) {
    std::string text(((bytes.size() * 4) + 2) / 3, ' ');
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t at = i * 6 / 8;
        const int pair = (bytes[at] << 8) | (at + 1 < bytes.size() ? bytes[at + 1] : 0);
        text[i] = kDigits[(pair >> (10 - (i * 6 % 8))) & 63];
    }
    return text;
}

std::vector<std::uint8_t> decode(std::string_view text) {
    const auto valueAt = [text](std::size_t at) {
        return kValues[static_cast<std::uint8_t>(text[at])];
    };
    std::vector<std::uint8_t> bytes(bytesIn(text));
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const std::size_t at = i * 8 / 6;
        const int pair = (valueAt(at) << 6) | valueAt(at + 1);
        bytes[i] = static_cast<std::uint8_t>(pair >> (4 - (i * 8 % 6)));
    }
    return bytes;
}

}  // namespace nova::stored_block
