#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "video/palette.h"
#include "video/screen.h"

namespace nova::video {

/// A byte a pixel, 0 being transparent, and the commands that draw on it.
///
/// Coordinates and radii may be anything within +-65535; pixels off the bitmap are dropped. Each
/// command returns the number of pixels it worked on, so that the caller can charge by size.
class Bitmap {
public:
    /// Takes the size of `screen` and clears itself.
    void resize(const Screen& screen);
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    void setPen(int color) { pen_ = color & kColorMask; }
    [[nodiscard]] std::uint8_t pen() const { return pen_; }

    int clear();
    int plot(int x, int y);
    int unplot(int x, int y);
    int line(int x0, int y0, int x1, int y1);
    int rect(int x0, int y0, int x1, int y1);
    int fill(int x0, int y0, int x1, int y1) { return fillWith(pen_, x0, y0, x1, y1); }
    /// An ellipse if `radiusY` is neither 0 nor `radius`.
    int circle(int x, int y, int radius, int radiusY = 0);
    /// Recolours the 4-connected area that has the colour of (x, y).
    int paint(int x, int y);
    /// Draws glyphs of 8 * `scale` pixels. Without `paper` only their set bits are drawn.
    int text(int x, int y, int scale, std::string_view characters, std::uint8_t ink,
             std::optional<std::uint8_t> paper);

    /// 0 off the bitmap.
    [[nodiscard]] std::uint8_t at(int x, int y) const {
        return contains(x, y) ? pixels_[indexOf(x, y)] : 0;
    }
    [[nodiscard]] std::span<const std::uint8_t> row(int y) const {
        return pixels().subspan(indexOf(0, y), width_);
    }
    [[nodiscard]] std::span<std::uint8_t> pixels() { return {pixels_.data(), indexOf(0, height_)}; }
    [[nodiscard]] std::span<const std::uint8_t> pixels() const {
        return {pixels_.data(), indexOf(0, height_)};
    }

    /// It must have its size already.
    void serialize(auto& archive) {
        archive.whole(pen_, 0, kColorMask);
        archive.bytes(pixels());
    }

    bool operator==(const Bitmap&) const = default;

private:
    [[nodiscard]] bool contains(int x, int y) const {
        return x >= 0 && x < width_ && y >= 0 && y < height_;
    }
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        return (static_cast<std::size_t>(y) * width_) + x;
    }
    int fillWith(std::uint8_t color, int x0, int y0, int x1, int y1);
    int plotMirrored(int centerX, int centerY, int x, int y);
    int ellipse(int centerX, int centerY, int radiusX, int radiusY);

    std::array<std::uint8_t, kMaxPixels> pixels_{};
    int width_ = kScreens[0].width;
    int height_ = kScreens[0].height;
    std::uint8_t pen_ = 1;
};

}  // namespace nova::video
