#pragma once

#include <algorithm>
#include <cmath>

#include "layout.h"
#include "overlay/theme.h"

namespace nova::web {

/// A rectangle on the canvas.
struct Box {
    ImVec2 min;
    ImVec2 max;

    [[nodiscard]] static Box sized(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
    [[nodiscard]] static Box around(ImVec2 centre, ImVec2 size) {
        const ImVec2 corner = centre - (size / 2);
        return sized({std::round(corner.x), std::round(corner.y)}, size);
    }
    [[nodiscard]] static Box of(Rect rect) {
        return sized({static_cast<float>(rect.x), static_cast<float>(rect.y)},
                     {static_cast<float>(rect.size.width), static_cast<float>(rect.size.height)});
    }
    [[nodiscard]] Rect toRect() const {
        return {static_cast<int>(min.x), static_cast<int>(min.y),
                Size{static_cast<int>(width()), static_cast<int>(height())}};
    }

    [[nodiscard]] float width() const { return max.x - min.x; }
    [[nodiscard]] float height() const { return max.y - min.y; }
    [[nodiscard]] ImVec2 size() const { return max - min; }
    [[nodiscard]] ImVec2 centre() const { return (min + max) / 2; }
    /// The point that far across and down, from 0 to 1.
    [[nodiscard]] ImVec2 at(float across, float down) const {
        return min + (size() * ImVec2(across, down));
    }
    [[nodiscard]] Box grown(ImVec2 margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] Box grown(float margin) const { return grown({margin, margin}); }
    /// The least box that holds this one and `point`.
    [[nodiscard]] Box including(ImVec2 point) const {
        return {{std::min(min.x, point.x), std::min(min.y, point.y)},
                {std::max(max.x, point.x), std::max(max.y, point.y)}};
    }
    /// The point inside that is closest to `point`.
    [[nodiscard]] ImVec2 nearest(ImVec2 point) const {
        return {std::max(min.x, std::min(point.x, max.x)),
                std::max(min.y, std::min(point.y, max.y))};
    }
    [[nodiscard]] bool contains(ImVec2 point) const { return nearest(point) == point; }
    [[nodiscard]] bool overlaps(const Box& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y &&
               other.min.y < max.y;
    }
};

[[nodiscard]] inline float lengthOf(ImVec2 vector) {
    return std::sqrt((vector.x * vector.x) + (vector.y * vector.y));
}

}  // namespace nova::web
