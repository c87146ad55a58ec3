#include "video/bitmap.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "video/font.h"

namespace nova::video {

void Bitmap::resize(const Screen& screen) {
    width_ = screen.width;
    height_ = screen.height;
    pixels_.fill(0);
}

int Bitmap::clear() {
    return fillWith(0, 0, 0, width_ - 1, height_ - 1);
}

int Bitmap::plot(int x, int y) {
    if (contains(x, y)) pixels_[indexOf(x, y)] = pen_;
    return 1;
}

int Bitmap::unplot(int x, int y) {
    if (contains(x, y)) pixels_[indexOf(x, y)] = 0;
    return 1;
}

int Bitmap::line(int x0, int y0, int x1, int y1) {
    const int run = std::abs(x1 - x0);
    const int rise = std::abs(y1 - y0);
    const int stepX = x0 < x1 ? 1 : -1;
    const int stepY = y0 < y1 ? 1 : -1;
    int error = run - rise;
    int worked = plot(x0, y0);
    while (x0 != x1 || y0 != y1) {
        const int twice = 2 * error;
        if (twice >= -rise) {
            error -= rise;
            x0 += stepX;
        }
        if (twice <= run) {
            error += run;
            y0 += stepY;
        }
        worked += plot(x0, y0);
    }
    return worked;
}

int Bitmap::rect(int x0, int y0, int x1, int y1) {
    return fill(x0, y0, x1, y0) + fill(x0, y1, x1, y1) + fill(x0, y0, x0, y1) +
           fill(x1, y0, x1, y1);
}

int Bitmap::circle(int x, int y, int radius, int radiusY) {
    if (radiusY != 0 && radiusY != radius) return ellipse(x, y, radius, radiusY);
    int worked = 0;
    int decision = 1 - radius;
    for (int across = radius, down = 0; across >= down;) {
        worked += plotMirrored(x, y, across, down) + plotMirrored(x, y, down, across);
        ++down;
        if (decision < 0) {
            decision += (2 * down) + 1;
        } else {
            --across;
            decision += (2 * (down - across)) + 1;
        }
    }
    return worked;
}

int Bitmap::ellipse(int centerX, int centerY, int radiusX, int radiusY) {
    const std::int64_t xx = std::int64_t{radiusX} * radiusX;
    const std::int64_t yy = std::int64_t{radiusY} * radiusY;
    int x = 0;
    int y = radiusY;
    int worked = 0;

    // Four times the ellipse's equation at the next midpoint, which keeps it whole.
    std::int64_t decision = (4 * yy) - (4 * xx * radiusY) + xx;
    while (yy * x < xx * y) {  // the flat part: one step across at a time
        worked += plotMirrored(centerX, centerY, x, y);
        ++x;
        if (decision >= 0) decision -= 8 * xx * --y;
        decision += 4 * yy * ((2 * x) + 1);
    }

    // The midpoint moves from (x + 1, y - 1/2) to (x + 1/2, y - 1). Working that out afresh
    // would overflow for the largest radii.
    decision -= (yy * ((4 * x) + 3)) + (xx * ((4 * y) - 3));
    while (y >= 0) {  // the steep part: one step down at a time
        worked += plotMirrored(centerX, centerY, x, y);
        --y;
        if (decision <= 0) decision += 8 * yy * ++x;
        decision += 4 * xx * (1 - (2 * y));
    }
    return worked;
}

int Bitmap::paint(int x, int y) {
    const std::uint8_t old = at(x, y);
    if (!contains(x, y) || old == pen_) return 1;
    const auto unpainted = [&](int column, int row) {
        return contains(column, row) && pixels_[indexOf(column, row)] == old;
    };

    int worked = 0;
    std::vector<std::pair<int, int>> seeds{{x, y}};
    while (!seeds.empty()) {
        const auto [column, row] = seeds.back();
        seeds.pop_back();
        if (!unpainted(column, row)) continue;
        int left = column;
        int right = column;
        while (unpainted(left - 1, row)) --left;
        while (unpainted(right + 1, row)) ++right;
        worked += fill(left, row, right, row);
        for (const int next : {row - 1, row + 1}) {
            for (int i = left; i <= right; ++i) {
                const bool startsRun = i == left || !unpainted(i - 1, next);
                if (startsRun && unpainted(i, next)) seeds.emplace_back(i, next);
            }
        }
    }
    return worked;
}

int Bitmap::text(int x, int y, int scale, std::string_view characters, std::uint8_t ink,
                 std::optional<std::uint8_t> paper) {
    scale = std::max(scale, 1);
    int worked = 0;
    for (const char character : characters) {
        const auto rows = glyph(static_cast<std::uint8_t>(character), kSmallGlyphHeight);
        for (int row = 0; row < kSmallGlyphHeight; ++row) {
            for (int column = 0; column < kGlyphWidth; ++column) {
                const std::optional<std::uint8_t> color =
                    (rows[row] & (0x80 >> column)) != 0 ? ink : paper;
                if (!color) continue;
                const int left = x + (column * scale);
                const int top = y + (row * scale);
                if (scale == 1 && contains(left, top)) {  // the usual case, without a call
                    pixels_[indexOf(left, top)] = *color;
                    ++worked;
                } else {
                    worked += fillWith(*color, left, top, left + scale - 1, top + scale - 1);
                }
            }
        }
        worked += kGlyphWidth * kSmallGlyphHeight;
        x += kGlyphWidth * scale;
    }
    return worked;
}

int Bitmap::fillWith(std::uint8_t color, int x0, int y0, int x1, int y1) {
    const int left = std::max(std::min(x0, x1), 0);
    const int right = std::min(std::max(x0, x1), width_ - 1);
    const int top = std::max(std::min(y0, y1), 0);
    const int bottom = std::min(std::max(y0, y1), height_ - 1);
    if (left > right || top > bottom) return 0;
    const int length = right - left + 1;
    for (int y = top; y <= bottom; ++y) std::fill_n(&pixels_[indexOf(left, y)], length, color);
    return length * (bottom - top + 1);
}

int Bitmap::plotMirrored(int centerX, int centerY, int x, int y) {
    return plot(centerX + x, centerY + y) + plot(centerX - x, centerY + y) +
           plot(centerX + x, centerY - y) + plot(centerX - x, centerY - y);
}

}  // namespace nova::video
