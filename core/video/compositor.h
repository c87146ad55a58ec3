#pragma once

#include <cstdint>
#include <vector>

#include "video/video.h"

namespace nova::video {

/// Rows from the top, four bytes a pixel: red, green, blue, and an alpha of 255.
struct Picture {
    static constexpr std::size_t kBytesPerPixel = 4;

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    [[nodiscard]] Rgb at(int x, int y) const {
        const std::size_t first = kBytesPerPixel * ((y * width) + x);
        return {pixels[first], pixels[first + 1], pixels[first + 2]};
    }

    bool operator==(const Picture&) const = default;
};

/// Paints the canvas, without its border. Passing the same picture each frame saves allocating.
void compose(const Video& video, Picture& picture);

/// The colour for the host to paint round the canvas.
[[nodiscard]] inline Rgb borderColor(const Video& video) {
    return video.palette().shown(video.border());
}

}  // namespace nova::video
