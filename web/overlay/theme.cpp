#include "overlay/theme.h"

#include <algorithm>
#include <cmath>

namespace nova::web {

namespace colour {

ImU32 series(std::size_t index) {
    constexpr std::array kSeries{kCool, kAlarm, kGreen, kViolet, kAccent};
    return kSeries[index % kSeries.size()];
}

ImU32 faded(ImU32 colour, float opacity) {
    const auto alpha = static_cast<float>(colour >> IM_COL32_A_SHIFT) * opacity;
    return (colour & ~IM_COL32_A_MASK) | (static_cast<ImU32>(alpha) << IM_COL32_A_SHIFT);
}

ImU32 mixed(ImU32 from, ImU32 to, float share) {
    const ImVec4 start = ImGui::ColorConvertU32ToFloat4(from);
    const ImVec4 way = ImGui::ColorConvertU32ToFloat4(to) - start;
    return ImGui::ColorConvertFloat4ToU32(start + (way * ImVec4(share, share, share, share)));
}

ImU32 legible(ImU32 colour) {
    constexpr float kLeastLuma = 0.48F;
    const ImVec4 rgb = ImGui::ColorConvertU32ToFloat4(colour);
    const float luma = (0.3F * rgb.x) + (0.59F * rgb.y) + (0.11F * rgb.z);
    return luma < kLeastLuma ? mixed(colour, IM_COL32_WHITE, (kLeastLuma - luma) / (1 - luma))
                             : colour;
}

}  // namespace colour

namespace {

/// The site's build keeps the same characters when it trims the fonts.
constexpr std::array<ImWchar, 7> kCharacters{0x20, 0xFF, 0x2013, 0x201D, 0x2026, 0x2026, 0};

ImFont* addFont(std::string& file, float height) {
    ImFontConfig config;
    if (file.empty()) {
        config.SizePixels = px(13);
        return ImGui::GetIO().Fonts->AddFontDefault(&config);
    }
    config.FontDataOwnedByAtlas = false;
    // Where pixels are large, letters are spaced more finely than the pixels.
    config.PixelSnapH = theme().medium.pixelRatio >= 2;
    config.OversampleH = config.PixelSnapH ? 1 : 3;
    config.RasterizerMultiply = config.PixelSnapH ? 1 : 1.2F;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                                      px(height), &config, kCharacters.data());
}

void applyStyle(ImGuiStyle& style) {
    style.WindowPadding = px(10, 4);
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.ItemSpacing = px(4, 4);
    style.FramePadding = {px(8), std::floor((controlHeight() - px(16)) / 2)};
    style.FrameRounding = style.ChildRounding = style.ScrollbarRounding = px(6);
    style.ScrollbarSize = px(theme().medium.isTouch ? 6 : 10);
    style.GrabMinSize = px(24);
    // Lines from the font's texture need smooth sampling, which the software painter lacks.
    style.AntiAliasedLinesUseTex = false;

    const auto set = [&](ImGuiCol use, ImU32 value) {
        style.Colors[use] = ImGui::ColorConvertU32ToFloat4(value);
    };
    set(ImGuiCol_Text, colour::kText);
    set(ImGuiCol_TextDisabled, colour::kFaint);
    set(ImGuiCol_TextSelectedBg, colour::faded(colour::kCool, 0.35F));
    set(ImGuiCol_WindowBg, colour::kPanel);
    set(ImGuiCol_ChildBg, colour::kWell);
    set(ImGuiCol_FrameBg, colour::kControl);
    set(ImGuiCol_ScrollbarBg, 0);
    set(ImGuiCol_ScrollbarGrab, colour::kLine);
    set(ImGuiCol_ScrollbarGrabHovered, colour::kFaint);
    set(ImGuiCol_ScrollbarGrabActive, colour::kQuiet);
}

}  // namespace

void Theme::apply(Medium shownOn, Typefaces& typefaces) {
    medium = shownOn;
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.Fonts->Clear();
    fonts = {addFont(typefaces.regular, 16), addFont(typefaces.bold, 17),
             addFont(typefaces.regular, 14.5F), addFont(typefaces.bold, 14),
             addFont(typefaces.code, 16)};
    applyStyle(ImGui::GetStyle());
}

const Theme& theme() {
    return *static_cast<const Theme*>(ImGui::GetIO().UserData);
}

ImFont* fontOf(Font font) {
    return theme().fonts[static_cast<std::size_t>(font)];
}

float px(float cssPixels) {
    return std::max(std::round(cssPixels * theme().medium.pixelRatio), cssPixels > 0 ? 1.F : 0.F);
}

ImVec2 px(float cssX, float cssY) {
    return {px(cssX), px(cssY)};
}

float controlHeight() {
    return px(theme().medium.isTouch ? 40 : 26);
}

}  // namespace nova::web
