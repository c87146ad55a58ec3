#pragma once

#include <SDL.h>

#include <memory>

#include "display/painter.h"

namespace nova::web {

/// Paints the window's surface by hand, where there is no WebGL. SDL's software renderer cannot
/// keep 60 frames a second there: at 1366 by 768 it takes 15 ms for the game, and 31 with the
/// debugger.
[[nodiscard]] std::unique_ptr<Painter> makeSoftwarePainter(SDL_Window* window);

}  // namespace nova::web
