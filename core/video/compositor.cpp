#include "video/compositor.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "video/font.h"

// The picture is made a canvas line at a time, as colour numbers, from the back layer to the front.

namespace nova::video {
namespace {

using Line = std::array<std::uint8_t, kMaxCanvasWidth>;

constexpr std::uint32_t kBlinkFrames = 30;

/// A row of a glyph with each bit spread to a byte, so that eight pixels are chosen at once.
constexpr auto kSpreadBits = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits) {
        std::array<std::uint8_t, kGlyphWidth> bytes{};
        for (int x = 0; x < kGlyphWidth; ++x) bytes[x] = (bits & (0x80U >> x)) != 0 ? 0xFF : 0;
        table[bits] = std::bit_cast<std::uint64_t>(bytes);
    }
    return table;
}();

constexpr std::uint64_t eightOf(std::uint8_t color) {
    return color * std::uint64_t{0x0101'0101'0101'0101};
}

class LinePainter {
public:
    LinePainter(const Video& video, int y) : video_(video), screen_(video.screen()), y_(y) {
        line_.fill(video.text().background());
        const int layers = video.mode() > mode::kSpritesOnly ? mode::kBitmapOverText : video.mode();

        paintSprites(0);
        if (layers == mode::kText || layers == mode::kBitmapOverText)
            paintText(layers == mode::kText);
        if (layers == mode::kTextOverBitmap || layers == mode::kBitmap) paintBitmap();
        paintSprites(1);
        if (layers == mode::kBitmapOverText) paintBitmap();
        if (layers == mode::kTextOverBitmap) paintText(false);
        paintSprites(2);
    }

    [[nodiscard]] std::span<const std::uint8_t> colors() const {
        return std::span(line_).first(screen_.canvasWidth());
    }

private:
    void paintText(bool opaque) {
        const TextLayer& text = video_.text();
        const int cellHeight = screen_.cellHeight();
        const int y = (y_ + (video_.scroll().y * screen_.scale)) % screen_.canvasHeight();
        const int row = y / cellHeight;
        const int glyphRow = y % cellHeight;
        const std::span<const std::uint8_t> glyphs = font(cellHeight);
        const bool blinkOn = video_.isSteady() || video_.frame() / kBlinkFrames % 2 == 0;
        const bool cursorHere = text.cursorShown() && blinkOn && text.cursor().row == row;
        // Text that may not flash is underlined, so that it still stands out.
        const bool isUnderlineRow = video_.isSteady() && glyphRow == cellHeight - 1;

        // Scrolling the layers beneath the other way keeps each cell in one piece.
        const int shift = video_.scroll().x * screen_.scale % screen_.canvasWidth();
        rotateLeft(screen_.canvasWidth() - shift);
        for (int column = 0; column < screen_.columns; ++column) {
            const Cell cell = text.cells()[(row * screen_.columns) + column];
            const ColorPair colors = ColorPair::unpack(cell.colors);
            const bool flashes = (cell.attributes & Cell::kFlash) != 0;
            const bool hidden = flashes && !blinkOn;
            const bool inverted = cursorHere && text.cursor().column == column;
            const bool seeThrough = cell.seeThrough || colors.background == text.background();

            std::uint64_t ink =
                hidden ? 0 : kSpreadBits[glyphs[(cell.character * cellHeight) + glyphRow]];
            if (flashes && isUnderlineRow) ink = ~std::uint64_t{0};
            if (inverted) ink = ~ink;
            std::uint8_t* eight = &line_[static_cast<std::size_t>(column) * kGlyphWidth];
            std::uint64_t pixels = eightOf(colors.background);
            if (seeThrough && !opaque && !inverted) std::memcpy(&pixels, eight, sizeof pixels);
            pixels = (pixels & ~ink) | (eightOf(colors.foreground) & ink);
            std::memcpy(eight, &pixels, sizeof pixels);
        }
        rotateLeft(shift);
    }

    void paintBitmap() {
        const auto row =
            video_.bitmap().row(((y_ / screen_.scale) + video_.scroll().y) % screen_.height);
        Line layer;
        std::ranges::rotate_copy(row, row.begin() + (video_.scroll().x % screen_.width),
                                 layer.begin());
        overlay(layer);
    }

    /// Sprites of one priority share a layer, so an opaque pixel of colour 0 cuts a hole in it.
    void paintSprites(int priority) {
        Line layer{};
        bool used = false;
        for (const Sprite& sprite : video_.sprites()) {
            if (!sprite.enabled || sprite.priority != priority) continue;
            const int row = (y_ / screen_.scale) - sprite.y;
            if (row < 0 || row >= kSpriteSize) continue;
            used = true;
            std::uint64_t pixels = sprite.pixels(video_.shapes(), row);
            for (int x = sprite.x + kSpriteSize - 1; x >= sprite.x; --x, pixels >>= 4) {
                const std::uint8_t color = pixels & kColorMask;
                if (color != sprite.transparent && x >= 0 && x < screen_.width) layer[x] = color;
            }
        }
        if (used) overlay(layer);
    }

    /// Lays a row of bitmap pixels over the line, except those that are 0.
    void overlay(const Line& layer) {
        if (screen_.scale == 1) {
            overlayScaled<1>(layer);
        } else {
            overlayScaled<2>(layer);
        }
    }

    /// The scale is a constant, and the choice has no branch, so that the loop is vectorised.
    template <std::size_t Scale>
    void overlayScaled(const Line& layer) {
        const std::size_t width = screen_.width;
        for (std::size_t x = 0; x < width; ++x) {
            const std::uint8_t keep = layer[x] == 0 ? 0xFF : 0;
            for (std::size_t i = x * Scale; i < (x + 1) * Scale; ++i) {
                line_[i] = (line_[i] & keep) | (layer[x] & kColorMask);
            }
        }
    }

    void rotateLeft(int pixels) {
        std::rotate(line_.begin(), line_.begin() + pixels, line_.begin() + screen_.canvasWidth());
    }

    const Video& video_;
    Screen screen_;
    int y_;
    Line line_{};
};

}  // namespace

void compose(const Video& video, Picture& picture) {
    picture.width = video.screen().canvasWidth();
    picture.height = video.screen().canvasHeight();
    picture.pixels.resize(Picture::kBytesPerPixel * picture.width * picture.height);

    std::array<std::array<std::uint8_t, Picture::kBytesPerPixel>, Palette::kSize> rgba{};
    for (int color = 0; color < Palette::kSize; ++color) {
        const Rgb shown = video.palette().shown(color);
        rgba[color] = {shown.red, shown.green, shown.blue, 0xFF};
    }

    std::uint8_t* out = picture.pixels.data();
    for (int y = 0; y < picture.height; ++y) {
        const LinePainter line(video, y);
        for (const std::uint8_t color : line.colors()) {
            std::memcpy(out, rgba[color].data(), Picture::kBytesPerPixel);
            out += Picture::kBytesPerPixel;
        }
    }
}

}  // namespace nova::video
