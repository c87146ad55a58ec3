#pragma once

#include "display/software/surface.h"
#include "video/compositor.h"

namespace nova::web {

/// Stretches the picture over `place`, as sharply as WebGL does. What falls outside is left out.
void paintScaled(const Surface& surface, const video::Picture& picture, Rect place);

}  // namespace nova::web
