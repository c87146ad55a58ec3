#include "display/software/scaling.h"

#include <algorithm>
#include <cstring>
#include <vector>

#include "display/painter.h"

namespace nova::web {
namespace {

/// A row or column of the target is a blend of two of the picture's, which may be the same one.
struct Sources {
    int first = -1;
    int second = -1;
    std::uint32_t share = 0;  // of the second

    bool operator==(const Sources&) const = default;
};

Sources sourcesOf(int at, int sourceLength, int targetLength, int repeats) {
    const int last = (sourceLength * repeats) - 1;
    const double centre = std::max(((at + 0.5) * (last + 1) / targetLength) - 0.5, 0.0);
    const int before = static_cast<int>(centre);
    const int first = before / repeats;
    const int second = std::min(before + 1, last) / repeats;
    const auto share = static_cast<std::uint32_t>((centre - before) * kWholeShare);
    return first == second || share == 0 ? Sources{first, first} : Sources{first, second, share};
}

Pixel pixelOf(const video::Picture& picture, int x, int y) {
    Pixel pixel = 0;
    std::memcpy(&pixel, &picture.pixels[sizeof pixel * ((y * picture.width) + x)], sizeof pixel);
    return pixel;
}

}  // namespace

void paintScaled(const Surface& surface, const video::Picture& picture, Rect place) {
    const int repeats = repeatsFor(picture.height, place.size.height);
    const int left = std::max(place.x, 0);
    const int right = std::min(place.x + place.size.width, surface.size.width);
    const int bottom = std::min(place.y + place.size.height, surface.size.height);
    if (left >= right) return;

    std::vector<Sources> columns(right - left);
    for (int x = left; x < right; ++x) {
        columns[x - left] = sourcesOf(x - place.x, picture.width, place.size.width, repeats);
    }
    std::vector<Pixel> line(picture.width);
    Sources above;
    for (int y = std::max(place.y, 0); y < bottom; ++y) {
        const Sources rows = sourcesOf(y - place.y, picture.height, place.size.height, repeats);
        Pixel* target = surface.row(y) + left;
        if (rows == above) {
            std::copy_n(surface.row(y - 1) + left, columns.size(), target);
            continue;
        }
        above = rows;
        for (int x = 0; x < picture.width; ++x) {
            line[x] = blend(pixelOf(picture, x, rows.first), pixelOf(picture, x, rows.second),
                            rows.share);
        }
        for (const auto& [first, second, share] : columns) {
            *target++ =
                line[first] == line[second] ? line[first] : blend(line[first], line[second], share);
        }
    }
}

}  // namespace nova::web
