#include "video/compositor.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>

#include "video/beam.h"
#include "video/font.h"

// The picture is made a canvas line at a time, as colour numbers, from the back layer to the front.

namespace nova::video {
namespace {

using Line = std::array<std::uint8_t, kMaxCanvasWidth>;

constexpr std::uint32_t kBlinkFrames = 30;

/// The tiles' colours follow the screen's among the inks. In a Line, this stands for any of them.
constexpr std::uint8_t kTileInks = Palette::kSize;
using Ink = std::array<std::uint8_t, Picture::kBytesPerPixel>;
using Inks = std::array<Ink, kTileInks + (Tiles::kPalettes * Palette::kSize)>;

Inks inksOf(const Video& video) {
    const Palette& palette = video.palette();
    Inks inks{};
    for (int i = 0; i < std::ssize(inks); ++i) {
        const Rgb shown = palette.dimmed(
            i < kTileInks ? palette.get(i)
                          : video.tiles().color(static_cast<std::uint8_t>(i - kTileInks), palette));
        inks[i] = {shown.red, shown.green, shown.blue, 0xFF};
    }
    return inks;
}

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
    LinePainter(const Video& video, const Beam& beam, int y)
        : video_(video), beam_(beam), screen_(video.screen()), y_(y) {
        line_.fill(beam.background);
        const int layers = beam.mode > mode::kTiles ? mode::kBitmapOverText : beam.mode;

        paintSprites(0);
        if (layers == mode::kText || layers == mode::kBitmapOverText)
            paintText(layers == mode::kText);
        if (layers == mode::kTextOverBitmap || layers == mode::kBitmap) paintBitmap();
        if (layers == mode::kTiles) paintTiles(Tiles::Pixel::Layer::Back);
        paintSprites(1);
        if (layers == mode::kBitmapOverText) paintBitmap();
        if (layers == mode::kTextOverBitmap) paintText(false);
        if (layers == mode::kTiles) paintTiles(Tiles::Pixel::Layer::Front);
        paintSprites(2);
        if (layers == mode::kTiles && video.tiles().isOverlaid()) {
            paintBitmap();
            paintText(false);
        }
    }

    /// Writes the part of the line that covers the bitmap's columns from `first` up to `end`.
    void copyTo(Picture& picture, int first, int end, const Inks& inks) const {
        std::uint8_t* out = &picture.pixels[Picture::kBytesPerPixel * y_ * picture.width];
        const auto put = [out](int x, const Ink& ink) {
            std::memcpy(out + (Picture::kBytesPerPixel * x), ink.data(), Picture::kBytesPerPixel);
        };
        const int scale = screen_.scale;
        if (!tiles_) {
            for (int x = first * scale; x < end * scale; ++x) put(x, inks[line_[x]]);
            return;
        }
        for (int x = first * scale; x < end * scale; ++x) {
            const int tileColor = line_[x] == kTileInks ? (*tiles_)[x >> (scale - 1)].color : 0;
            put(x, inks[line_[x] + tileColor]);
        }
    }

private:
    void paintTiles(Tiles::Pixel::Layer layer) {
        if (!tiles_) {
            const Scroll camera = video_.tiles().camera();
            video_.tiles().readPixels(camera.x, camera.y + (y_ / screen_.scale),
                                      std::span(tiles_.emplace()).first(screen_.width));
        }
        for (int x = 0; x < screen_.width; ++x) {
            if ((*tiles_)[x].layer != layer) continue;
            line_[x * screen_.scale] = line_[((x + 1) * screen_.scale) - 1] = kTileInks;
        }
    }

    void paintText(bool opaque) {
        const TextLayer& text = video_.text();
        const int cellHeight = screen_.cellHeight();
        const int y = (y_ + (beam_.scroll.y * screen_.scale)) % screen_.canvasHeight();
        const int row = y / cellHeight;
        const int glyphRow = y % cellHeight;
        const std::span<const std::uint8_t> glyphs = font(cellHeight);
        const bool blinkOn = video_.isSteady() || video_.frame() / kBlinkFrames % 2 == 0;
        const bool cursorHere = text.cursorShown() && blinkOn && text.cursor().row == row;
        // Text that may not flash is underlined, so that it still stands out.
        const bool isUnderlineRow = video_.isSteady() && glyphRow == cellHeight - 1;

        // Scrolling the layers beneath the other way keeps each cell in one piece.
        const int shift = beam_.scroll.x * screen_.scale % screen_.canvasWidth();
        rotateLeft(screen_.canvasWidth() - shift);
        for (int column = 0; column < screen_.columns; ++column) {
            const Cell cell = text.cells()[(row * screen_.columns) + column];
            const ColorPair colors = ColorPair::unpack(cell.colors);
            const bool flashes = (cell.attributes & Cell::kFlash) != 0;
            const bool hidden = flashes && !blinkOn;
            const bool inverted = cursorHere && text.cursor().column == column;
            const bool seeThrough = cell.seeThrough || colors.background == beam_.background;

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
            video_.bitmap().row(((y_ / screen_.scale) + beam_.scroll.y) % screen_.height);
        Line layer;
        std::ranges::rotate_copy(row, row.begin() + (beam_.scroll.x % screen_.width),
                                 layer.begin());
        overlay(layer);
    }

    /// Sprites of one priority share a layer, so an opaque pixel of colour 0 cuts a hole in it.
    void paintSprites(int priority) {
        Line layer{};
        bool used = false;
        for (const Sprite& sprite : beam_.sprites) {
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
    const Beam& beam_;
    Screen screen_;
    int y_;
    Line line_{};
    std::optional<std::array<Tiles::Pixel, kScreens[0].width>> tiles_;  // the widest screen
};

}  // namespace

void compose(const Video& video, Picture& picture) {
    picture.width = video.screen().canvasWidth();
    picture.height = video.screen().canvasHeight();
    picture.pixels.resize(Picture::kBytesPerPixel * picture.width * picture.height);

    const Screen& screen = video.screen();
    const Inks inks = inksOf(video);
    Beam beam(video);
    for (int y = 0; y < screen.height; ++y) {
        beam.startLine(y);
        // The line is painted anew wherever the copper changes it.
        for (int x = 0, end = 0; x < screen.width; x = end) {
            end = beam.moveTo(x);
            for (int line = y * screen.scale; line < (y + 1) * screen.scale; ++line)
                LinePainter(video, beam, line).copyTo(picture, x, end, inks);
        }
    }
}

}  // namespace nova::video
