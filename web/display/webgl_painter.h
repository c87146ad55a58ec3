#pragma once

#include <SDL.h>

#include <memory>

#include "display/painter.h"

namespace nova::web {

/// Null if the canvas cannot have WebGL.
[[nodiscard]] std::unique_ptr<Painter> makeWebglPainter(SDL_Window* window);

}  // namespace nova::web
