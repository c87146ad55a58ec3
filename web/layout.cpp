#include "layout.h"

#include <algorithm>
#include <cmath>

namespace nova::web {
namespace {

constexpr double kBorder = 4;  // the least on each side, in the picture's pixels

/// A whole scale gives perfectly square pixels, which is worth this much of the size.
constexpr double kWholeScaleTolerance = 0.05;

int scaled(int length, double scale) {
    return static_cast<int>(std::lround(length * scale));
}

}  // namespace

Rect placePicture(Size picture, Rect area) {
    double scale = std::min(area.size.width / (picture.width + 2 * kBorder),
                            area.size.height / (picture.height + 2 * kBorder));
    // The border gives way too, so that a window of exactly twice the size doubles the picture.
    const int whole = std::min(area.size.width / picture.width, area.size.height / picture.height);
    if (whole >= scale * (1 - kWholeScaleTolerance)) scale = whole;

    const Size size{scaled(picture.width, scale), scaled(picture.height, scale)};
    return {area.x + (area.size.width - size.width) / 2,
            area.y + (area.size.height - size.height) / 2, size};
}

}  // namespace nova::web
