#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace nova::save {

/// The low `size` bytes of a number, the lowest first.
[[nodiscard]] inline std::string toLittleEndian(std::uint64_t value, std::size_t size = 4) {
    std::string bytes;
    for (; bytes.size() < size; value >>= 8) bytes += static_cast<char>(value);
    return bytes;
}

/// The number in the first four bytes, or in as many as there are.
[[nodiscard]] inline std::uint32_t fromLittleEndian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (bytes = bytes.substr(0, 4); !bytes.empty(); bytes.remove_suffix(1)) {
        value = (value << 8) | static_cast<std::uint8_t>(bytes.back());
    }
    return value;
}

}  // namespace nova::save
