#pragma once

#include "overlay/scene.h"

namespace nova::web {

/// Draws what the actors are thinking over the game's `picture`, in the current window.
void drawMazeLayers(debug::Session& session, const Scene& scene, const Layers& layers,
                    const Box& picture);

}  // namespace nova::web
