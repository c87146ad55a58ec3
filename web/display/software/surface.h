#pragma once

#include <cstddef>
#include <cstdint>

#include "layout.h"

namespace nova::web {

/// Red is the lowest byte, as in Dear ImGui's colours and in a video::Picture.
using Pixel = std::uint32_t;

struct Surface {
    Pixel* pixels;
    Size size;

    [[nodiscard]] Pixel* row(int y) const { return pixels + (std::ptrdiff_t{y} * size.width); }
};

inline constexpr std::uint32_t kWholeShare = 256;

/// From `under` at a share of 0 to `over` at kWholeShare. Red and blue go in one multiplication.
[[gnu::always_inline]] constexpr Pixel blend(Pixel under, Pixel over, std::uint32_t share) {
    constexpr Pixel kRedAndBlue = 0xFF00FF;
    constexpr Pixel kGreen = 0x00FF00;
    const std::uint32_t rest = kWholeShare - share;
    const Pixel redAndBlue = ((under & kRedAndBlue) * rest) + ((over & kRedAndBlue) * share);
    const Pixel green = ((under & kGreen) * rest) + ((over & kGreen) * share);
    return ((redAndBlue / kWholeShare) & kRedAndBlue) | ((green / kWholeShare) & kGreen);
}

}  // namespace nova::web
