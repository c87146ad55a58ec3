#include "overlay/dots.h"

#include <algorithm>
#include <cmath>

#include "overlay/widgets.h"

namespace nova::web {

Box paintDots(const Box& box, int columns, int rows, const std::function<ImU32(int, int)>& inkAt) {
    const ImVec2 count(static_cast<float>(columns), static_cast<float>(rows));
    constexpr int kWidestPattern = 16;
    float dot = std::min(box.width() / count.x, box.height() / count.y);
    // Uneven dots would show in a pattern, but not in a larger picture.
    if (std::max(columns, rows) <= kWidestPattern) dot = std::max(std::floor(dot), 1.F);
    const Box filled = Box::around(box.centre(), count * dot);
    if (!ImGui::IsRectVisible(box.min, box.max)) return filled;
    const auto pointAt = [&](int x, int y) {
        return filled.min + ImVec2(std::round(static_cast<float>(x) * dot),
                                   std::round(static_cast<float>(y) * dot));
    };
    for (int y = 0; y < rows; ++y) {
        // A run of one colour is one rectangle.
        ImU32 ink = 0;
        for (int x = 0, start = 0; x <= columns; ++x) {
            const ImU32 next = x < columns ? inkAt(x, y) : 0;
            if (next == ink) continue;
            paintBox({pointAt(start, y), pointAt(x, y + 1)}, ink);
            ink = next;
            start = x;
        }
    }
    return filled;
}

int pixelsPerDot(int width, int height, const Box& box) {
    constexpr int kMostDots = 16'000;  // for the panel to stay quick
    int step = 1;
    while ((width / step) * (height / step) > kMostDots ||
           width / step > std::max(static_cast<int>(box.width()), 1) ||
           height / step > std::max(static_cast<int>(box.height()), 1)) {
        step *= 2;
    }
    return step;
}

Box nextCell(int index, float rowWidth) {
    constexpr int kColumns = 8;
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float width = std::max(std::floor((rowWidth + spacing) / kColumns) - spacing, 1.F);
    if (index % kColumns != 0) ImGui::SameLine();
    const Box box = reserve(std::min(width, px(40)), width);
    paintBox(box, colour::kCard, px(4));
    return box;
}

}  // namespace nova::web
