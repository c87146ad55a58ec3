#pragma once

#include <functional>

#include "overlay/box.h"

/// Small pictures of the machine's memories, painted as rectangles.
namespace nova::web {

/// Paints a grid of square dots in the middle of `box`, as large as fits, and gives the box that
/// they fill. An ink of 0 is clear.
Box paintDots(const Box& box, int columns, int rows, const std::function<ImU32(int, int)>& inkAt);

/// How many pixels each way a dot must stand for, to show a picture of that size in `box`.
[[nodiscard]] int pixelsPerDot(int width, int height, const Box& box);

/// The next cell of a grid of eight columns that fills the panel's width.
Box nextCell(int index, float rowWidth);

}  // namespace nova::web
