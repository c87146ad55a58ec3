#include "video/beam.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace nova::video {
namespace {

constexpr unsigned kLeftmost = 0x8000;

/// The opaque pixels that a sprite has on a line of the canvas, as Sprite::mask() gives them.
unsigned maskOnLine(const Video& video, const Sprite& sprite, int y) {
    const int width = video.screen().width;
    if (!sprite.enabled || y < sprite.y || y >= sprite.y + kSpriteSize ||
        sprite.x <= -kSpriteSize || sprite.x >= width) {
        return 0;
    }
    const unsigned columns = (0xFFFFU >> std::max(-sprite.x, 0)) &
                             (0xFFFFU << std::max(sprite.x + kSpriteSize - width, 0));
    return sprite.mask(video.shapes(), y - sprite.y) & columns;
}

}  // namespace

Beam::Beam(const Video& video)
    : mode(video.mode()),
      background(video.text().background()),
      scroll(video.scroll()),
      sprites(video.sprites()),
      ahead_(video.copper().running()),
      width_(video.screen().width) {}

void Beam::startLine(int y) {
    y_ = y;
    moveTo(-1);
    for (const Copper::Write& write : ahead_) {
        if (write.y != y) break;
        if (write.target < Copper::kSprites) continue;
        const int offset = write.target - Copper::kSprites;
        sprites[offset / Sprite::kFieldCount].write(
            static_cast<Sprite::Field>(offset % Sprite::kFieldCount), write.value);
    }
    moveTo(0);
}

int Beam::moveTo(int x) {
    for (; !ahead_.empty() && ahead_[0].y <= y_; ahead_ = ahead_.subspan(1)) {
        const Copper::Write& write = ahead_[0];
        if (write.y == y_ && write.x > x) return std::min<int>(write.x, width_);
        if (write.target == Copper::kMode) mode = write.value;
        if (write.target == Copper::kBackground) background = write.value & kColorMask;
        if (write.target == Copper::kScrollX) scroll.x = write.value;
        if (write.target == Copper::kScrollY) scroll.y = write.value;
    }
    return width_;
}

std::pair<Overlaps, Bumps> findCollisionsByLine(const Video& video) {
    const Screen& screen = video.screen();
    Overlaps overlaps;
    Bumps bumps;
    Beam beam(video);
    for (int y = 0; y < screen.height; ++y) {
        beam.startLine(y);
        const auto row = video.bitmap().row((y + beam.scroll.y) % screen.height);
        std::array<unsigned, kSpriteCount> masks{};
        for (int n = 0; n < kSpriteCount; ++n) {
            const int x = beam.sprites[n].x;
            const unsigned mask = masks[n] = maskOnLine(video, beam.sprites[n], y);
            if (mask == 0) continue;
            for (int i = 0; i < kSpriteSize; ++i) {
                if (((mask << i) & kLeftmost) != 0 &&
                    row[(x + i + beam.scroll.x) % screen.width] != 0)
                    bumps.sprites |= 1U << n;
            }
            for (int other = 0; other < n; ++other) {
                const int dx = beam.sprites[other].x - x;
                if (std::abs(dx) >= kSpriteSize ||
                    (mask & (dx >= 0 ? masks[other] >> dx : masks[other] << -dx)) == 0)
                    continue;
                overlaps.partners[n] |= 1U << other;
                overlaps.partners[other] |= 1U << n;
                overlaps.sprites |= (1U << n) | (1U << other);
            }
        }
    }
    overlaps.latch = overlaps.sprites & 0xFF;
    bumps.latch = bumps.sprites & 0xFF;
    return {overlaps, bumps};
}

std::uint16_t findSpritesOnTiles(const Video& video, std::uint16_t known) {
    const Scroll camera = video.tiles().camera();
    Beam beam(video);
    for (int y = 0; y < video.screen().height; ++y) {
        beam.startLine(y);
        for (int n = 0; n < kSpriteCount && beam.mode == mode::kTiles; ++n) {
            const Sprite& sprite = beam.sprites[n];
            const unsigned mask = ((known >> n) & 1) != 0 ? 0 : maskOnLine(video, sprite, y);
            if (mask == 0) continue;
            std::array<Tiles::Pixel, kSpriteSize> pixels;
            video.tiles().readPixels(camera.x + sprite.x, camera.y + y, pixels);
            for (int i = 0; i < kSpriteSize; ++i) {
                if (((mask << i) & kLeftmost) != 0 && pixels[i].layer != Tiles::Pixel::Layer::None)
                    known |= 1U << n;
            }
        }
    }
    return known;
}

}  // namespace nova::video
