#pragma once

#include <SDL.h>

#include <vector>

#include "overlay/theme.h"

namespace nova::web {

/// Paints Dear ImGui's draw data with an SDL renderer, which it must not outlive.
class OverlayPainter {
public:
    explicit OverlayPainter(SDL_Renderer* renderer);
    OverlayPainter(const OverlayPainter&) = delete;
    OverlayPainter& operator=(const OverlayPainter&) = delete;
    ~OverlayPainter();

    /// Whether the latest ImGui frame looks any different from the one at the last call.
    [[nodiscard]] bool takeChange();
    static void paint();

private:
    std::vector<std::byte> vertices_;
};

}  // namespace nova::web
