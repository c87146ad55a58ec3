#include "video/sprite.h"

#include <algorithm>

#include "video/palette.h"

namespace nova::video {
namespace {

constexpr std::uint64_t kEveryNibble = 0x1111'1111'1111'1111;

std::uint64_t reverseNibbles(std::uint64_t bits) {
    const auto swapGroups = [&bits](int size, std::uint64_t lower) {
        bits = ((bits & lower) << size) | ((bits >> size) & lower);
    };
    swapGroups(4, 0x0F0F'0F0F'0F0F'0F0F);
    swapGroups(8, 0x00FF'00FF'00FF'00FF);
    swapGroups(16, 0x0000'FFFF'0000'FFFF);
    swapGroups(32, 0x0000'0000'FFFF'FFFF);
    return bits;
}

/// One bit for each nibble that is not zero, in the same order.
std::uint16_t nonZeroNibbles(std::uint64_t bits) {
    bits = (bits | bits >> 1 | bits >> 2 | bits >> 3) & kEveryNibble;
    bits = (bits | bits >> 3) & 0x0303'0303'0303'0303;
    bits = (bits | bits >> 6) & 0x000F'000F'000F'000F;
    bits = (bits | bits >> 12) & 0x0000'00FF'0000'00FF;
    return static_cast<std::uint16_t>(bits | bits >> 24);
}

std::int16_t withLow(std::int16_t word, std::uint8_t low) {
    return static_cast<std::int16_t>((word & 0xFF00) | low);
}

std::int16_t withHigh(std::int16_t word, std::uint8_t high) {
    return static_cast<std::int16_t>((high << 8) | (word & 0xFF));
}

}  // namespace

std::uint8_t Sprite::read(Field field) const {
    switch (field) {
        case Field::XLow: return x & 0xFF;
        case Field::XHigh: return (x >> 8) & 0xFF;
        case Field::YLow: return y & 0xFF;
        case Field::YHigh: return (y >> 8) & 0xFF;
        case Field::Shape: return shape;
        case Field::Flags:
            return (flipX ? kFlipX : 0) | (flipY ? kFlipY : 0) | (enabled ? kEnabled : 0);
        case Field::Priority: return priority;
        case Field::Transparent: return transparent;
    }
    return 0;
}

void Sprite::write(Field field, std::uint8_t value) {
    switch (field) {
        case Field::XLow: x = withLow(x, value); break;
        case Field::XHigh: x = withHigh(x, value); break;
        case Field::YLow: y = withLow(y, value); break;
        case Field::YHigh: y = withHigh(y, value); break;
        case Field::Shape: shape = value; break;
        case Field::Flags:
            flipX = (value & kFlipX) != 0;
            flipY = (value & kFlipY) != 0;
            enabled = (value & kEnabled) != 0;
            break;
        case Field::Priority: priority = std::min(value, kFrontPriority); break;
        case Field::Transparent: transparent = value; break;
    }
}

std::uint64_t Sprite::pixels(const Shapes& shapes, int row) const {
    const std::uint64_t stored = shapes.row(shape, flipY ? kSpriteSize - 1 - row : row);
    return flipX ? reverseNibbles(stored) : stored;
}

std::uint16_t Sprite::mask(const Shapes& shapes, int row) const {
    if (transparent > kColorMask) return 0xFFFF;
    return nonZeroNibbles(pixels(shapes, row) ^ (transparent * kEveryNibble));
}

}  // namespace nova::video
