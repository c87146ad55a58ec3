#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "overlay/box.h"

/// Shapes and words at given places in the current window. None of them takes room in its layout.
namespace nova::web {

enum class Icon : std::uint8_t { None, Play, Pause, Back, Forward, Fork, Cross, Open, Closed };

/// Where a text's anchor is, as a share of its size.
namespace anchor {
inline constexpr ImVec2 kLeft{0, 0.5F};
inline constexpr ImVec2 kCentre{0.5F, 0.5F};
inline constexpr ImVec2 kRight{1, 0.5F};
}  // namespace anchor

[[nodiscard]] inline ImDrawList& pen() {
    return *ImGui::GetWindowDrawList();
}

[[nodiscard]] ImVec2 sizeOf(std::string_view text, Font font);
/// Gives the box that the text fills.
Box paintText(ImVec2 at, ImVec2 anchor, std::string_view text, Font font, ImU32 colour);
void paintBox(const Box& box, ImU32 colour, float rounding = 0);
void paintFrame(const Box& box, ImU32 colour, float rounding, float thickness);
void paintIcon(Icon icon, ImVec2 centre, ImU32 colour);
void paintCross(ImVec2 centre, float reach, ImU32 colour, float thickness);
/// `direction` has a length of 1.
void paintArrowhead(ImVec2 tip, ImVec2 direction, float length, ImU32 colour);
void paintArrow(ImVec2 from, ImVec2 to, ImU32 colour, float thickness);
void paintDashes(ImVec2 from, ImVec2 to, ImU32 colour, float thickness);
/// Bars from left to right, of which `top` fills the box.
void paintGraph(const Box& box, std::span<const float> values, float top, ImU32 colour);

}  // namespace nova::web
