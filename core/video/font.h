#pragma once

#include <cstdint>
#include <span>

namespace nova::video {

inline constexpr int kGlyphWidth = 8;
inline constexpr int kSmallGlyphHeight = 8;
inline constexpr int kTallGlyphHeight = 16;

/// All 256 glyphs of one of the two heights, in code page 437 order: a byte a row from the top,
/// bit 7 on the left. Codes that have no drawing are blank.
[[nodiscard]] std::span<const std::uint8_t> font(int height);

[[nodiscard]] inline std::span<const std::uint8_t> glyph(std::uint8_t code, int height) {
    return font(height).subspan(static_cast<std::size_t>(code) * height, height);
}

}  // namespace nova::video
