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

/// The number in four bytes that must all be there. Compilers make this a single load.
[[nodiscard]] inline std::uint32_t wordAt(std::string_view bytes, std::size_t index) {
    const auto* word = reinterpret_cast<const std::uint8_t*>(&bytes[index]);
    return word[0] | (std::uint32_t{word[1]} << 8) | (std::uint32_t{word[2]} << 16) |
           (std::uint32_t{word[3]} << 24);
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
