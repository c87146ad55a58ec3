#pragma once

#include <array>
#include <cstdint>

#include "video/shapes.h"

namespace nova::video {

inline constexpr int kSpriteCount = 16;

/// A shape shown at a place. Its top left corner is (x, y) in bitmap coordinates.
struct Sprite {
    /// Its eight registers, in order.
    enum class Field : std::uint8_t {
        XLow,
        XHigh,
        YLow,
        YHigh,
        Shape,
        Flags,
        Priority,
        Transparent
    };
    static constexpr int kFieldCount = 8;

    // Bits of Field::Flags.
    static constexpr std::uint8_t kFlipX = 1;
    static constexpr std::uint8_t kFlipY = 2;
    static constexpr std::uint8_t kEnabled = 128;

    static constexpr std::uint8_t kFrontPriority = 2;

    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint8_t shape = 0;
    bool enabled = false;
    bool flipX = false;
    bool flipY = false;
    std::uint8_t priority = kFrontPriority;  // write(Field::Priority, p) keeps it in range
    std::uint8_t transparent = 0;            // a colour; above 15, every pixel is opaque

    [[nodiscard]] std::uint8_t read(Field field) const;
    void write(Field field, std::uint8_t value);

    /// Row `row` (0..15) as shown, after the flips: a nibble a pixel, the leftmost on top.
    [[nodiscard]] std::uint64_t pixels(const Shapes& shapes, int row) const;
    /// Which pixels of that row are opaque: bit 15 is the leftmost.
    [[nodiscard]] std::uint16_t mask(const Shapes& shapes, int row) const;

    void serialize(auto& archive) {
        for (int index = 0; index < kFieldCount; ++index) {
            std::uint8_t value = read(static_cast<Field>(index));
            archive.byte(value);
            write(static_cast<Field>(index), value);
        }
    }

    bool operator==(const Sprite&) const = default;
};

using Sprites = std::array<Sprite, kSpriteCount>;

/// At power-on, sprite n points at shape n.
[[nodiscard]] constexpr Sprites initialSprites() {
    Sprites sprites;
    for (int n = 0; n < kSpriteCount; ++n) sprites[n].shape = static_cast<std::uint8_t>(n);
    return sprites;
}

}  // namespace nova::video
