#pragma once

#include <SDL.h>

#include <memory>

#include "display/painter.h"

namespace nova::web {

/// Paints the window's surface by hand. SDL's own software renderer can do far more, and so is
/// several times as large and as slow.
[[nodiscard]] std::unique_ptr<Painter> makeSoftwarePainter(SDL_Window* window);

}  // namespace nova::web
