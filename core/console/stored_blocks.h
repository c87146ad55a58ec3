#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// A block of bytes from XSAVE is kept as a stored string, so every host that keeps strings keeps
/// blocks too. Its text is base64 without padding.
namespace nova::stored_block {

/// Starts a block's name. The console has no such character, so STORE and RECALL$ cannot reach one.
inline constexpr std::string_view kMark = "§";
/// Of all the blocks of one program.
inline constexpr std::size_t kMostBytes = 0x20000;
/// Of the text of one block, which has up to 65535 bytes.
inline constexpr std::size_t kLongestText = 0xFFFF / 3 * 4;

[[nodiscard]] constexpr std::size_t bytesIn(std::string_view text) {
    return text.size() * 3 / 4;
}
[[nodiscard]] std::string encode(std::span<const std::uint8_t> bytes);
/// A character that is not base64 counts as zeros.
[[nodiscard]] std::vector<std::uint8_t> decode(std::string_view text);

}  // namespace nova::stored_block
