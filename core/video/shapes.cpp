#include "video/shapes.h"

#include <algorithm>
#include <charconv>

namespace nova::video {
namespace {

std::size_t offsetOf(int slot, int row) {
    return Shapes::kRowBytes * ((slot * kSpriteSize) + row);
}

}  // namespace

void Shapes::setRow(int slot, int row, std::span<const std::uint8_t> bytes) {
    if (slot < 0 || slot >= kCount || row < 0 || row >= kSpriteSize) return;
    std::copy_n(bytes.begin(), std::min(bytes.size(), kRowBytes), &bytes_[offsetOf(slot, row)]);
}

bool Shapes::setRow(int slot, int row, std::string_view hexDigits) {
    if (hexDigits.size() != kSpriteSize) return false;
    std::array<std::uint8_t, kRowBytes> bytes{};
    for (std::size_t i = 0; i < kRowBytes; ++i) {
        const char* pair = &hexDigits[2 * i];
        if (std::from_chars(pair, pair + 2, bytes[i], 16).ptr != pair + 2) return false;
    }
    setRow(slot, row, bytes);
    return true;
}

std::uint64_t Shapes::row(std::uint8_t slot, int row) const {
    const auto pair = [first = &bytes_[offsetOf(slot, row)]](int index) {
        return std::uint64_t{first[index]} << (56 - (8 * index));
    };
    // Written out, a compiler makes this one load.
    return pair(0) | pair(1) | pair(2) | pair(3) | pair(4) | pair(5) | pair(6) | pair(7);
}

}  // namespace nova::video
