#include "video/collisions.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

// This may run in every frame, so it works on whole rows of bits, and makes a row's mask only when
// there is something for it to touch.

namespace nova::video {
namespace {

bool isOnCanvas(const Sprite& sprite, const Layout& layout) {
    return sprite.enabled && sprite.x > -kSpriteSize && sprite.x < layout.width &&
           sprite.y > -kSpriteSize && sprite.y < layout.height;
}

/// Those of a sprite's columns that are inside the canvas. Bit 15 is the leftmost.
unsigned columnsOnCanvas(const Sprite& sprite, const Layout& layout) {
    const int cutLeft = std::max(-sprite.x, 0);
    const int cutRight = std::max(sprite.x + kSpriteSize - layout.width, 0);
    return (0xFFFFU >> cutLeft) & (0xFFFFU << cutRight);
}

bool overlap(const Sprite& a, const Sprite& b, const Layout& layout, const Shapes& shapes) {
    const int dx = b.x - a.x;
    if (std::abs(dx) >= kSpriteSize) return false;
    const unsigned columns = columnsOnCanvas(a, layout);
    const int end = std::min(std::min(a.y, b.y) + kSpriteSize, layout.height);
    for (int y = std::max<int>({a.y, b.y, 0}); y < end; ++y) {
        const unsigned other = b.mask(shapes, y - b.y);
        const unsigned shifted = dx >= 0 ? other >> dx : other << -dx;
        if ((a.mask(shapes, y - a.y) & columns & shifted) != 0) return true;
    }
    return false;
}

/// One bit for each of eight pixels that is not 0, with the first on top.
unsigned drawnAmongEight(const std::uint8_t* pixels) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t kLowBits = 0x7F7F'7F7F'7F7F'7F7F;
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, pixels, sizeof bytes);
    const std::uint64_t flags = ((((bytes & kLowBits) + kLowBits) | bytes) & ~kLowBits) >> 7;
    return (flags * 0x8040'2010'0804'0201) >> 56;  // the product gathers them in its top byte
}

/// The same for a sprite's width, from `x` of a row that wraps.
unsigned drawnFrom(std::span<const std::uint8_t> row, int x) {
    const int width = static_cast<int>(row.size());
    if (x + kSpriteSize <= width)
        return (drawnAmongEight(&row[x]) << 8) | drawnAmongEight(&row[x + 8]);
    unsigned drawn = 0;
    for (int i = x; i < x + kSpriteSize; ++i)
        drawn = (drawn << 1) | (row[i < width ? i : i - width] != 0 ? 1 : 0);
    return drawn;
}

bool touchesBitmap(const Sprite& sprite, const Layout& layout, const Shapes& shapes,
                   const Bitmap& bitmap) {
    const unsigned columns = columnsOnCanvas(sprite, layout);
    const int firstRow = std::max(-sprite.y, 0);
    const int endRow = std::min(kSpriteSize, layout.height - sprite.y);
    const int x = (sprite.x + layout.scroll.x + layout.width) % layout.width;
    int y = (sprite.y + firstRow + layout.scroll.y) % layout.height;
    for (int row = firstRow; row < endRow; ++row) {
        const unsigned drawn = drawnFrom(bitmap.row(y), x) & columns;
        if (drawn != 0 && (drawn & sprite.mask(shapes, row)) != 0) return true;
        if (++y == layout.height) y = 0;
    }
    return false;
}

}  // namespace

Overlaps findOverlaps(const Layout& layout, const Shapes& shapes) {
    Overlaps found;
    const Sprites& sprites = layout.sprites;
    for (int n = 0; n < kSpriteCount; ++n) {
        if (!isOnCanvas(sprites[n], layout)) continue;
        for (int other = 0; other < n; ++other) {
            if (!isOnCanvas(sprites[other], layout)) continue;
            if (!overlap(sprites[n], sprites[other], layout, shapes)) continue;
            found.partners[n] |= 1U << other;
            found.partners[other] |= 1U << n;
            found.sprites |= (1U << n) | (1U << other);
        }
    }
    found.latch = found.sprites & 0xFF;
    return found;
}

Bumps findBumps(const Layout& layout, const Shapes& shapes, const Bitmap& bitmap) {
    Bumps found;
    for (int n = 0; n < kSpriteCount; ++n) {
        const Sprite& sprite = layout.sprites[n];
        if (isOnCanvas(sprite, layout) && touchesBitmap(sprite, layout, shapes, bitmap))
            found.sprites |= 1U << n;
    }
    found.latch = found.sprites & 0xFF;
    return found;
}

}  // namespace nova::video
