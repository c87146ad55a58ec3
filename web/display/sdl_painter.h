#pragma once

#include <SDL.h>

#include <memory>

#include "display/painter.h"

namespace nova::web {

/// Paints with SDL's renderer and Dear ImGui's back end for it. Null if the canvas has no WebGL.
[[nodiscard]] std::unique_ptr<Painter> makeSdlPainter(SDL_Window* window);

}  // namespace nova::web
