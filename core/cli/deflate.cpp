#include "cli/deflate.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace nova::cli {
namespace {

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

}  // namespace

std::string deflatePixels(std::string_view raw, std::size_t pixelBytes, std::size_t rowBytes) {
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
            matchAt(rowBytes) > matchAt(pixelBytes) ? rowBytes : pixelBytes;
        if (const std::size_t length = matchAt(distance); length >= Deflater::kShortestCopy) {
            deflater.copy(length, distance);
            at += length;
        } else {
            deflater.literal(raw[at++]);
        }
    }
    return deflater.finish();
}

}  // namespace nova::cli
