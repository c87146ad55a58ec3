#include "overlay/paint.h"

#include <cfloat>

#include "overlay/transcript.h"

namespace nova::web {

ImVec2 sizeOf(std::string_view text, Font font) {
    const ImFont* face = fontOf(font);
    if (text.empty()) return {0, face->FontSize};
    const char* first = &text.front();
    const ImVec2 size = face->CalcTextSizeA(face->FontSize, FLT_MAX, 0, first, first + text.size());
    return {std::ceil(size.x), size.y};
}

Box paintText(ImVec2 at, ImVec2 anchor, std::string_view text, Font font, ImU32 colour) {
    const ImVec2 size = sizeOf(text, font);
    const Box box = Box::around(at + (size * (anchor::kCentre - anchor)), size);
    if (text.empty()) return box;
    const char* first = &text.front();
    pen().AddText(fontOf(font), fontOf(font)->FontSize, box.min, colour, first,
                  first + text.size());
    transcript().note(Transcript::Kind::Text, text, box);
    return box;
}

void paintBox(const Box& box, ImU32 colour, float rounding) {
    pen().AddRectFilled(box.min, box.max, colour, rounding);
}

void paintFrame(const Box& box, ImU32 colour, float rounding, float thickness) {
    const Box middle = box.grown((1 - thickness) / 2);
    pen().AddRect(middle.min, middle.max, colour, rounding, 0, thickness);
}

void paintIcon(Icon icon, ImVec2 centre, ImU32 colour) {
    const float unit = theme().medium.pixelRatio;
    const auto at = [&](float x, float y) { return centre + (ImVec2(x, y) * unit); };
    const auto bar = [&](float x) { paintBox(Box::around(at(x, 0), px(3, 12)), colour); };
    switch (icon) {
        case Icon::None: break;
        case Icon::Play: paintArrowhead(at(7, 0), {1, 0}, 12 * unit, colour); break;
        case Icon::Pause:
            bar(-3);
            bar(3);
            break;
        case Icon::Back:
            paintArrowhead(at(-7, 0), {-1, 0}, 9 * unit, colour);
            bar(5);
            break;
        case Icon::Forward:
            paintArrowhead(at(7, 0), {1, 0}, 9 * unit, colour);
            bar(-5);
            break;
        case Icon::Fork:
            paintArrow(at(-7, 4), at(8, 4), colour, 1.6F * unit);
            paintArrow(at(-2, 4), at(-2, -8), colour, 1.6F * unit);
            break;
        case Icon::Cross: paintCross(centre, 4 * unit, colour, 1.5F * unit); break;
        case Icon::Open: paintArrowhead(at(0, 3.5F), {0, 1}, 7 * unit, colour); break;
        case Icon::Closed: paintArrowhead(at(3.5F, 0), {1, 0}, 7 * unit, colour); break;
    }
}

void paintCross(ImVec2 centre, float reach, ImU32 colour, float thickness) {
    for (const ImVec2 arm : {ImVec2(reach, reach), ImVec2(reach, -reach)}) {
        pen().PathLineTo(centre - arm);
        pen().PathLineTo(centre + arm);
        pen().PathStroke(colour, 0, thickness);
    }
}

void paintArrowhead(ImVec2 tip, ImVec2 direction, float length, ImU32 colour) {
    const ImVec2 base = tip - (direction * length);
    const ImVec2 side = ImVec2(-direction.y, direction.x) * (length * 0.58F);
    pen().AddTriangleFilled(tip, base + side, base - side, colour);
}

void paintArrow(ImVec2 from, ImVec2 to, ImU32 colour, float thickness) {
    const float length = lengthOf(to - from);
    if (length < 1) return;
    const ImVec2 direction = (to - from) / length;
    const float head = std::min(length, (thickness * 2) + px(3));
    pen().PathLineTo(from);
    pen().PathLineTo(to - (direction * (head - 1)));
    pen().PathStroke(colour, 0, thickness);
    paintArrowhead(to, direction, head, colour);
}

void paintDashes(ImVec2 from, ImVec2 to, ImU32 colour, float thickness) {
    constexpr float kMostDashes = 400;  // a probe can name a point at any distance
    const float length = lengthOf(to - from);
    const auto count = static_cast<int>(std::min(length / px(7), kMostDashes));
    const ImVec2 step = (to - from) * (px(7) / std::max(length, 1.F));
    for (int dash = 0; dash < count; ++dash) {
        const ImVec2 start = from + (step * static_cast<float>(dash));
        pen().AddLine(start, start + (step * 0.45F), colour, thickness);
    }
}

void paintGraph(const Box& box, std::span<const float> values, float top, ImU32 colour) {
    paintBox(box, colour::kWell, px(4));
    const Box inside = box.grown(-px(3));
    const float width = 1 / static_cast<float>(values.size());
    float across = 0;
    for (const float value : values) {
        const ImVec2 peak = inside.at(across, 1 - std::min(value / top, 1.F));
        across += width;
        if (value > 0) paintBox({peak, inside.at(across, 1)}, colour::faded(colour, 0.75F));
    }
}

}  // namespace nova::web
