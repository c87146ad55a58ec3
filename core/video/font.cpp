#include "video/font.h"

#include <array>
#include <string_view>

#include "video/font_graphics.h"
#include "video/font_small.h"
#include "video/font_tall.h"

namespace nova::video {
namespace {

constexpr int kFirstDrawn = ' ';
constexpr int kDrawnCount = 96;
constexpr int kGlyphsPerStrip = 8;
constexpr int kLineLength = kGlyphsPerStrip * kGlyphWidth;  // with its line end

/// Art is strips of eight glyphs, each strip `rows` lines long and after a blank line. A glyph is
/// seven columns wide; the gap after it is its eighth.
constexpr std::size_t artOffset(int index, int rows) {
    return ((index / kGlyphsPerStrip) * ((rows * kLineLength) + 1)) +
           ((index % kGlyphsPerStrip) * kGlyphWidth);
}

/// Reads art whose first line is row `top` of each glyph, and adds the generated graphics.
template <int Height>
constexpr auto buildFont(std::string_view art, int top, int rows) {
    std::array<std::uint8_t, std::size_t{256} * Height> bytes{};
    for (int index = 0; index < kDrawnCount; ++index) {
        const char* corner = &art[1 + artOffset(index, rows)];
        for (int y = 0; y < rows; ++y) {
            std::uint8_t& bits = bytes[((kFirstDrawn + index) * Height) + top + y];
            for (int x = 0; x < kGlyphWidth; ++x) {
                if (corner[(y * kLineLength) + x] == '#') bits |= 0x80 >> x;
            }
        }
    }
    for (int code = kFirstGraphic; code < 256; ++code) {
        for (int y = 0; y < Height; ++y) bytes[(code * Height) + y] = graphicRow(code, y, Height);
    }
    return bytes;
}

static_assert(kSmallArt.size() == artOffset(kDrawnCount, kSmallGlyphHeight), "ragged art");
static_assert(kTallArt.size() == artOffset(kDrawnCount, kTallArtRows), "ragged art");

constexpr auto kSmallFont = buildFont<kSmallGlyphHeight>(kSmallArt, 0, kSmallGlyphHeight);
constexpr auto kTallFont = buildFont<kTallGlyphHeight>(kTallArt, kTallArtTop, kTallArtRows);

}  // namespace

std::span<const std::uint8_t> font(int height) {
    if (height == kTallGlyphHeight) return kTallFont;
    return kSmallFont;
}

}  // namespace nova::video
