#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// The compression of save files, which docs/console/save-format.md specifies.
namespace nova::save {

/// The most that `length` bytes can take once they are packed.
[[nodiscard]] std::size_t mostPackedBytes(std::size_t length);
void appendPacked(std::string& packed, std::string_view bytes);
/// Nothing if it is malformed, or would be longer than `mostBytes`.
[[nodiscard]] std::optional<std::string> unpack(std::string_view packed, std::size_t mostBytes);

}  // namespace nova::save
