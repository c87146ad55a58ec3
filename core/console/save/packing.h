#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The compression and checksum of save files. docs/save-format.md specifies both.
namespace nova::save {

[[nodiscard]] std::string pack(std::string_view bytes);
/// Nothing if it is malformed, or would be longer than `mostBytes`.
[[nodiscard]] std::optional<std::string> unpack(std::string_view packed, std::size_t mostBytes);

/// The CRC-32 of zip and PNG files.
[[nodiscard]] std::uint32_t crc32(std::string_view bytes);

}  // namespace nova::save
