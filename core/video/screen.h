#pragma once

#include <array>
#include <cstddef>

namespace nova::video {

/// The geometry that `SCREEN n` selects. Text and bitmap both fill the canvas.
struct Screen {
    int width;  // of the bitmap, which is also the sprites' coordinate space
    int height;
    int scale;  // canvas pixels to a bitmap pixel
    int columns;
    int rows;

    [[nodiscard]] constexpr int canvasWidth() const { return width * scale; }
    [[nodiscard]] constexpr int canvasHeight() const { return height * scale; }
    [[nodiscard]] constexpr int cellHeight() const { return canvasHeight() / rows; }
};

inline constexpr std::array<Screen, 3> kScreens{{
    {.width = 320, .height = 200, .scale = 2, .columns = 80, .rows = 25},
    {.width = 320, .height = 200, .scale = 2, .columns = 80, .rows = 50},
    {.width = 224, .height = 288, .scale = 1, .columns = 28, .rows = 36},
}};

// The most that any screen needs.
inline constexpr std::size_t kMaxCanvasWidth = 640;
inline constexpr std::size_t kMaxRows = 50;
inline constexpr std::size_t kMaxCells = 80 * kMaxRows;
inline constexpr std::size_t kMaxPixels = std::size_t{224} * 288;

/// How far the text and the bitmap have moved left and up, in bitmap pixels. Both wrap.
struct Scroll {
    int x = 0;
    int y = 0;

    bool operator==(const Scroll&) const = default;
};

}  // namespace nova::video
