#pragma once

#include <array>
#include <cstdint>

#include "video/bitmap.h"
#include "video/screen.h"
#include "video/sprite.h"

namespace nova::video {

/// Where the sprites were at one moment, on a canvas of what size.
struct Layout {
    Sprites sprites;
    Scroll scroll;
    int width = 0;
    int height = 0;
};

// In every mask, bit n stands for sprite n. A latch is a register, which holds the first eight bits
// until it is read.

/// The sprites that touched each other.
struct Overlaps {
    std::array<std::uint16_t, kSpriteCount> partners{};  // for each sprite, the others it touches
    std::uint16_t sprites = 0;
    std::uint8_t latch = 0;

    bool operator==(const Overlaps&) const = default;
};

/// The sprites that covered a drawn pixel of the bitmap.
struct Bumps {
    std::uint16_t sprites = 0;
    std::uint8_t latch = 0;

    bool operator==(const Bumps&) const = default;
};

// Both go by the opaque pixels of enabled sprites inside the canvas, whatever their priority.
[[nodiscard]] Overlaps findOverlaps(const Layout& layout, const Shapes& shapes);
[[nodiscard]] Bumps findBumps(const Layout& layout, const Shapes& shapes, const Bitmap& bitmap);

}  // namespace nova::video
