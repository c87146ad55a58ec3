#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <string>

/// The overlay measures in device pixels, so that edges and letters land on whole ones at any
/// pixel ratio. Sizes in the source are CSS pixels, and go through px().
namespace nova::web {

namespace colour {
inline constexpr ImU32 kPanel = IM_COL32(10, 11, 26, 255);
inline constexpr ImU32 kWell = IM_COL32(4, 5, 14, 255);
inline constexpr ImU32 kCard = IM_COL32(20, 22, 45, 255);
inline constexpr ImU32 kControl = IM_COL32(33, 37, 68, 255);
inline constexpr ImU32 kLine = IM_COL32(50, 55, 90, 255);
inline constexpr ImU32 kFaint = IM_COL32(126, 132, 168, 255);
inline constexpr ImU32 kQuiet = IM_COL32(166, 172, 204, 255);
inline constexpr ImU32 kText = IM_COL32(238, 240, 255, 255);
inline constexpr ImU32 kAccent = IM_COL32(255, 210, 63, 255);
inline constexpr ImU32 kAlarm = IM_COL32(255, 107, 125, 255);
inline constexpr ImU32 kCool = IM_COL32(98, 160, 255, 255);
inline constexpr ImU32 kGreen = IM_COL32(94, 220, 160, 255);
inline constexpr ImU32 kViolet = IM_COL32(190, 140, 255, 255);

/// For things that have no colour of their own, such as a schedule's phases.
[[nodiscard]] ImU32 series(std::size_t index);
[[nodiscard]] ImU32 faded(ImU32 colour, float opacity);
/// `share` of the way from one to the other.
[[nodiscard]] ImU32 mixed(ImU32 from, ImU32 to, float share);
/// Lightened, if it is too dark to read on a panel.
[[nodiscard]] ImU32 legible(ImU32 colour);
}  // namespace colour

enum class Font : std::uint8_t { Body, Strong, Small, Tag, Code };

/// TrueType files. Until they have arrived, Dear ImGui's own font stands in.
struct Typefaces {
    std::string regular;
    std::string bold;
    std::string code;
};

/// What the overlay is shown on.
struct Medium {
    float pixelRatio = 1;
    bool isTouch = false;

    bool operator==(const Medium&) const = default;
};

struct Theme {
    Medium medium;
    std::array<ImFont*, 5> fonts{};

    /// Rasterises the fonts, and makes this the theme of the ImGui context.
    void apply(Medium shownOn, Typefaces& typefaces);
};

[[nodiscard]] const Theme& theme();
[[nodiscard]] ImFont* fontOf(Font font);
[[nodiscard]] float px(float cssPixels);
[[nodiscard]] ImVec2 px(float cssX, float cssY);
/// The least height of anything that can be pressed.
[[nodiscard]] float controlHeight();

}  // namespace nova::web
