#pragma once

#include <SDL.h>

#include <memory>
#include <vector>

#include "display/painter.h"

namespace nova::web {

/// The SDL window on the element's canvas. It measures in device pixels, whatever the page's zoom.
class Display {
public:
    /// Null if the browser gives no means of drawing; SDL_GetError says why.
    [[nodiscard]] static std::unique_ptr<Display> open();

    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    void resize(Size size);

    /// Call before an ImGui frame that show() is to paint over the picture.
    void prepareOverlay();
    /// Call when the overlay closes, or its fonts change.
    void dropOverlay();

    /// Paints the whole canvas, with the picture in `area`, unless it shows exactly this already.
    void show(const video::Picture& picture, video::Rgb border, Rect area);

private:
    Display() = default;

    /// Whether the latest ImGui frame looks any different from the one at the last call.
    [[nodiscard]] bool takeOverlayChange();

    SDL_Window* window_ = nullptr;
    std::unique_ptr<Painter> painter_;
    bool hasOverlay_ = false;
    video::Picture shown_;
    video::Rgb shownBorder_{};
    std::vector<std::byte> shownVertices_;
};

}  // namespace nova::web
