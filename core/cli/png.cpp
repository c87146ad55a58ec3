#include "cli/png.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

#include "console/save/packing.h"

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

std::string chunk(const std::string& type, const std::string& data) {
    return bigEndian(static_cast<std::uint32_t>(data.size())) + type + data +
           bigEndian(save::crc32(type + data));
}

/// Writes one Deflate block with the fixed codes of RFC 1951.
class Deflater {
public:
    static constexpr std::size_t kShortestCopy = 3;
    static constexpr std::size_t kLongestCopy = 257;  // 258 would need a code of its own

    Deflater() { putBits(0b011, 3); }  // the last block, with fixed codes

    void literal(char byte) { putSymbol(static_cast<std::uint8_t>(byte)); }

    void copy(std::size_t length, std::size_t distance) {
        const Split size = split(static_cast<unsigned>(length - kShortestCopy), 2);
        putSymbol(257 + size.code);
        putBits(size.extra, size.extraBits);
        const Split back = split(static_cast<unsigned>(distance - 1), 1);
        putCode(back.code, 5);
        putBits(back.extra, back.extraBits);
    }

    std::string finish() {
        putSymbol(256);
        return bytes_;
    }

private:
    struct Split {
        unsigned code;
        unsigned extra;
        unsigned extraBits;
    };

    /// Lengths and distances are coded like floats: an exponent, `precision` bits, and the rest.
    static Split split(unsigned value, unsigned precision) {
        const unsigned extraBits =
            std::max(static_cast<unsigned>(std::bit_width(value)), precision + 1) - (precision + 1);
        return {.code = (extraBits << precision) + (value >> extraBits),
                .extra = value & ((1U << extraBits) - 1),
                .extraBits = extraBits};
    }

    void putSymbol(unsigned symbol) {
        if (symbol < 144) {
            putCode(0x30 + symbol, 8);
        } else if (symbol < 256) {
            putCode(0x190 + symbol - 144, 9);
        } else if (symbol < 280) {
            putCode(symbol - 256, 7);
        } else {
            putCode(0xC0 + symbol - 280, 8);
        }
    }

    /// Codes go highest bit first; all other numbers lowest bit first.
    void putCode(unsigned code, unsigned count) {
        while (count-- > 0) putBits(code >> count, 1);
    }

    void putBits(unsigned value, unsigned count) {
        for (unsigned i = 0; i < count; ++i, ++bitCount_) {
            if (bitCount_ % 8 == 0) bytes_ += '\0';
            bytes_.back() =
                static_cast<char>(bytes_.back() | (((value >> i) & 1) << (bitCount_ % 8)));
        }
    }

    std::string bytes_;
    std::size_t bitCount_ = 0;
};

/// Pixel art mostly repeats the pixel to the left or the one above, so it looks nowhere else.
std::string compress(std::string_view raw, std::size_t rowBytes) {
    Deflater deflater;
    for (std::size_t at = 0; at < raw.size();) {
        const auto matchAt = [&](std::size_t distance) {
            std::size_t length = 0;
            while (distance <= at && length < Deflater::kLongestCopy && at + length < raw.size() &&
                   raw[at + length] == raw[at + length - distance]) {
                ++length;
            }
            return length;
        };
        const std::size_t distance =
            matchAt(rowBytes) > matchAt(kBytesPerPixel) ? rowBytes : kBytesPerPixel;
        if (const std::size_t length = matchAt(distance); length >= Deflater::kShortestCopy) {
            deflater.copy(length, distance);
            at += length;
        } else {
            deflater.literal(raw[at++]);
        }
    }
    return "\x78\x01" + deflater.finish() + bigEndian(adler32(raw));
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
           chunk("IDAT", compress(raw, 1 + (kBytesPerPixel * width))) + chunk("IEND", "");
}

}  // namespace nova::cli
