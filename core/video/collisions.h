#pragma once

#include <array>
#include <cstdint>

#include "video/bitmap.h"
#include "video/screen.h"
#include "video/sprite.h"

namespace nova::video {

/// What the sprites touched at one moment. In every mask, bit n stands for sprite n.
struct Collisions {
    std::array<std::uint16_t, kSpriteCount> overlaps{};  // for each sprite, the others it touches
    std::uint16_t touchingSprite = 0;
    std::uint16_t touchingBitmap = 0;

    bool operator==(const Collisions&) const = default;
};

/// Compares the opaque pixels of enabled sprites inside the canvas, whatever their priority.
[[nodiscard]] Collisions findCollisions(const Sprites& sprites, const Shapes& shapes,
                                        const Bitmap& bitmap, Scroll scroll);

}  // namespace nova::video
