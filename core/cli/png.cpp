#include "cli/png.h"

#include <cstdint>
#include <string_view>

#include "cli/deflate.h"
#include "console/save/checksum.h"

namespace nova::cli {
namespace {

constexpr std::size_t kBytesPerPixel = 3;

std::string bigEndian(std::uint32_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16),
            static_cast<char>(value >> 8), static_cast<char>(value)};
}

std::uint32_t adler32(std::string_view bytes) {
    std::uint32_t sum = 1;
    std::uint32_t sumOfSums = 0;
    for (const char byte : bytes) {
        sum = (sum + static_cast<std::uint8_t>(byte)) % 65521;
        sumOfSums = (sumOfSums + sum) % 65521;
    }
    return (sumOfSums << 16) | sum;
}

std::string zlibStream(std::string_view raw, std::size_t rowBytes) {
    return "\x78\x01" + deflatePixels(raw, kBytesPerPixel, rowBytes) + bigEndian(adler32(raw));
}

std::string chunk(const std::string& type, const std::string& data) {
    return bigEndian(static_cast<std::uint32_t>(data.size())) + type + data +
           bigEndian(save::crc32(type + data));
}

}  // namespace

std::string encodePng(const video::Picture& picture) {
    std::string raw;
    for (int y = 0; y < picture.height; ++y) {
        raw += '\0';  // the row is not filtered
        for (int x = 0; x < picture.width; ++x) {
            const auto [red, green, blue] = picture.at(x, y);
            raw += {static_cast<char>(red), static_cast<char>(green), static_cast<char>(blue)};
        }
    }
    const auto width = static_cast<std::uint32_t>(picture.width);
    const std::string eightBitRgb = {8, 2, 0, 0, 0};
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR", bigEndian(width) + bigEndian(static_cast<std::uint32_t>(picture.height)) +
                             eightBitRgb) +
           chunk("IDAT", zlibStream(raw, 1 + (kBytesPerPixel * width))) + chunk("IEND", "");
}

}  // namespace nova::cli
