#pragma once

#include <array>
#include <cstdint>

namespace nova::video {

/// Wherever a colour is given, only these bits count.
inline constexpr int kColorMask = 0x0F;

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Rgb&) const = default;
};

/// The sixteen colours, and the brightness that fades them all.
class Palette {
public:
    static constexpr int kSize = 16;
    static constexpr int kFullBrightness = 15;

    void set(int color, Rgb rgb) { colors_[color & kColorMask] = rgb; }
    [[nodiscard]] Rgb get(int color) const { return colors_[color & kColorMask]; }

    void setBrightness(int brightness) { brightness_ = brightness & kFullBrightness; }
    [[nodiscard]] int brightness() const { return brightness_; }

    /// The colour as it reaches the eye, after the brightness.
    [[nodiscard]] Rgb shown(int color) const { return dimmed(get(color)); }
    [[nodiscard]] Rgb dimmed(Rgb rgb) const {
        if (brightness_ == kFullBrightness) return rgb;
        const auto dim = [this](int level) {
            return static_cast<std::uint8_t>(level * brightness_ / 16);
        };
        return {dim(rgb.red), dim(rgb.green), dim(rgb.blue)};
    }

    void serialize(auto& archive) {
        for (Rgb& rgb : colors_) {
            for (std::uint8_t* level : {&rgb.red, &rgb.green, &rgb.blue}) archive.byte(*level);
        }
        archive.whole(brightness_, 0, kFullBrightness);
    }

    bool operator==(const Palette&) const = default;

private:
    std::array<Rgb, kSize> colors_{{
        {0x00, 0x00, 0x00},  // black
        {0xFF, 0xFF, 0xFF},  // white
        {0x88, 0x00, 0x00},  // red
        {0xAA, 0xFF, 0xEE},  // cyan
        {0xCC, 0x44, 0xCC},  // purple
        {0x00, 0xCC, 0x55},  // green
        {0x00, 0x00, 0xAA},  // blue
        {0xEE, 0xEE, 0x77},  // yellow
        {0xDD, 0x88, 0x55},  // orange
        {0x66, 0x44, 0x00},  // brown
        {0xFF, 0x77, 0x77},  // light red
        {0x33, 0x33, 0x33},  // dark grey
        {0x77, 0x77, 0x77},  // grey
        {0xAA, 0xFF, 0x66},  // light green
        {0x00, 0x88, 0xFF},  // light blue
        {0xBB, 0xBB, 0xBB},  // light grey
    }};
    int brightness_ = kFullBrightness;
};

}  // namespace nova::video
