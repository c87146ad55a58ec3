#include "console/save/checksum.h"

#include <array>
#include <cstddef>

#include "console/save/little_endian.h"

namespace nova::save {
namespace {

constexpr std::size_t kBytesAtOnce = 8;

/// Table n has what each byte adds to the CRC once n more bytes have followed it.
using Tables = std::array<std::array<std::uint32_t, 256>, kBytesAtOnce>;

/// Made on first use, since as constants they would add 8 kB to the download.
Tables makeTables() {
    Tables tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t crc = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xEDB88320U : 0);
            table[byte] = crc;
        }
    }
    return tables;
}

}  // namespace

std::uint32_t crc32(std::string_view bytes) {
    static const Tables kTables = makeTables();
    const auto effectOf = [](std::uint32_t word, std::size_t following) {
        return kTables[following + 3][word & 0xFF] ^ kTables[following + 2][(word >> 8) & 0xFF] ^
               kTables[following + 1][(word >> 16) & 0xFF] ^ kTables[following][word >> 24];
    };
    std::uint32_t crc = ~0U;
    for (; bytes.size() >= kBytesAtOnce; bytes.remove_prefix(kBytesAtOnce))
        crc = effectOf(crc ^ wordAt(bytes, 0), 4) ^ effectOf(wordAt(bytes, 4), 0);
    for (const char byte : bytes)
        crc = (crc >> 8) ^ kTables[0][(crc ^ static_cast<std::uint8_t>(byte)) & 0xFF];
    return ~crc;
}

}  // namespace nova::save
