#include "host/thumbnail.h"

#include <cstddef>
#include <cstdint>

namespace nova::host {

video::Picture thumbnailOf(const video::Picture& picture) {
    constexpr std::size_t kPixel = video::Picture::kBytesPerPixel;
    const std::size_t row = static_cast<std::size_t>(picture.width) * kPixel;
    video::Picture half;
    half.width = picture.width / 2;
    half.height = picture.height / 2;
    for (std::size_t y = 0; y < static_cast<std::size_t>(half.height); ++y) {
        for (std::size_t x = 0; x < static_cast<std::size_t>(half.width); ++x) {
            for (std::size_t channel = 0; channel < kPixel; ++channel) {
                const std::size_t at = (2 * y * row) + (2 * x * kPixel) + channel;
                const int sum = picture.pixels[at] + picture.pixels[at + kPixel] +
                                picture.pixels[at + row] + picture.pixels[at + row + kPixel];
                half.pixels.push_back(static_cast<std::uint8_t>(sum / 4));
            }
        }
    }
    return half;
}

}  // namespace nova::host
