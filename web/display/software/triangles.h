#pragma once

#include <imgui.h>

#include "display/painter.h"
#include "display/software/surface.h"

namespace nova::web {

/// The overlay's only texture: how much of each texel a letter covers, from 0 to 255.
struct FontTexture {
    std::uint8_t* coverage = nullptr;
    Size size;
};

/// Paints a frame of Dear ImGui. A triangle has the pixels whose centres it holds, so two that
/// share an edge leave no gap, and blend no pixel twice.
void paintTriangles(const Surface& surface, const ImDrawData& frame, const FontTexture& fonts);

}  // namespace nova::web
