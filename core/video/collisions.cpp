#include "video/collisions.h"

#include <algorithm>
#include <cstdlib>

// This runs every frame, shown or not, so it works on whole rows of bits and rejects early.

namespace nova::video {
namespace {

/// The part of a sprite that is inside the canvas.
struct Outline {
    int number = 0;
    int x = 0;
    int y = 0;
    std::array<std::uint16_t, kSpriteSize> rows{};  // bit 15 is the leftmost pixel
};

bool onCanvas(const Sprite& sprite, const Bitmap& bitmap) {
    return sprite.enabled && sprite.x > -kSpriteSize && sprite.x < bitmap.width() &&
           sprite.y > -kSpriteSize && sprite.y < bitmap.height();
}

Outline outlineOf(int number, const Sprite& sprite, const Shapes& shapes, const Bitmap& bitmap) {
    Outline outline{.number = number, .x = sprite.x, .y = sprite.y};
    const int cutLeft = std::max(-outline.x, 0);
    const int cutRight = std::max(outline.x + kSpriteSize - bitmap.width(), 0);
    const unsigned columns = (0xFFFFU >> cutLeft) & (0xFFFFU << cutRight);
    const int endRow = std::min(kSpriteSize, bitmap.height() - outline.y);
    for (int row = std::max(-outline.y, 0); row < endRow; ++row) {
        outline.rows[row] = sprite.mask(shapes, row) & columns;
    }
    return outline;
}

bool overlap(const Outline& a, const Outline& b) {
    const int dx = b.x - a.x;
    const int dy = b.y - a.y;
    if (std::abs(dx) >= kSpriteSize || std::abs(dy) >= kSpriteSize) return false;
    for (int row = std::max(dy, 0); row < std::min(kSpriteSize + dy, kSpriteSize); ++row) {
        const unsigned other = b.rows[row - dy];
        if ((a.rows[row] & (dx >= 0 ? other >> dx : other << -dx)) != 0) return true;
    }
    return false;
}

/// Whether `mask`, with its leftmost pixel at `x` of a row that wraps, covers a drawn pixel.
bool covers(unsigned mask, std::span<const std::uint8_t> row, int x) {
    const int width = static_cast<int>(row.size());
    if (x + kSpriteSize <= width) {
        std::uint8_t any = 0;
        for (const std::uint8_t pixel : row.subspan(x).first<kSpriteSize>()) any |= pixel;
        if (any == 0) return false;
    }
    for (unsigned bit = 0x8000; bit != 0; bit >>= 1, ++x) {
        if ((mask & bit) != 0 && row[x < width ? x : x - width] != 0) return true;
    }
    return false;
}

bool touchesBitmap(const Outline& outline, const Bitmap& bitmap, Scroll scroll) {
    const int x = (outline.x + scroll.x + bitmap.width()) % bitmap.width();
    int y = (outline.y + scroll.y + bitmap.height()) % bitmap.height();
    for (const std::uint16_t mask : outline.rows) {
        if (mask != 0 && covers(mask, bitmap.row(y), x)) return true;
        if (++y == bitmap.height()) y = 0;
    }
    return false;
}

}  // namespace

Collisions findCollisions(const Sprites& sprites, const Shapes& shapes, const Bitmap& bitmap,
                          Scroll scroll) {
    Collisions found;
    std::array<Outline, kSpriteCount> outlines;
    std::size_t count = 0;
    for (int n = 0; n < kSpriteCount; ++n) {
        if (!onCanvas(sprites[n], bitmap)) continue;
        const Outline outline = outlineOf(n, sprites[n], shapes, bitmap);
        if (touchesBitmap(outline, bitmap, scroll)) found.touchingBitmap |= 1U << n;
        for (const Outline& other : std::span(outlines).first(count)) {
            if (!overlap(outline, other)) continue;
            found.overlaps[n] |= 1U << other.number;
            found.overlaps[other.number] |= 1U << n;
            found.touchingSprite |= (1U << n) | (1U << other.number);
        }
        outlines[count++] = outline;
    }
    return found;
}

}  // namespace nova::video
