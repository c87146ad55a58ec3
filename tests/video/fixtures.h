#pragma once

#include <string>
#include <string_view>

#include "video/video.h"

namespace nova::video::test {

inline void print(TextLayer& text, std::string_view characters) {
    for (const char character : characters) text.print(static_cast<std::uint8_t>(character));
}

/// The top left corner of the bitmap: `#` for a drawn pixel, and a space after each row.
inline std::string sketch(const Bitmap& bitmap, int width, int height) {
    std::string art;
    for (int y = 0; y < height; ++y) {
        if (y > 0) art += ' ';
        for (int x = 0; x < width; ++x) art += bitmap.at(x, y) != 0 ? '#' : '.';
    }
    return art;
}

inline Sprite& show(Video& video, int number, int x, int y) {
    Sprite& sprite = video.sprites()[number];
    sprite.enabled = true;
    sprite.x = static_cast<std::int16_t>(x);
    sprite.y = static_cast<std::int16_t>(y);
    return sprite;
}

/// Shows a sprite as a solid square.
inline Sprite& showSquare(Video& video, int number, int x, int y, int color = 1) {
    constexpr std::size_t kShapeBytes = Shapes::kRowBytes * kSpriteSize;
    for (std::uint8_t& pair : video.shapes().bytes().subspan(number * kShapeBytes, kShapeBytes)) {
        pair = static_cast<std::uint8_t>(color * 0x11);
    }
    return show(video, number, x, y);
}

}  // namespace nova::video::test
