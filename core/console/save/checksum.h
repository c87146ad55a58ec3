#pragma once

#include <cstdint>
#include <string_view>

namespace nova::save {

/// The CRC-32 of zip and PNG files.
[[nodiscard]] std::uint32_t crc32(std::string_view bytes);

}  // namespace nova::save
