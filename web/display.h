#pragma once

#include <SDL.h>

#include <memory>
#include <optional>

#include "layout.h"
#include "overlay_painter.h"
#include "video/compositor.h"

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
    /// A texture that is made again when another size is asked for. The renderer owns it.
    struct Texture {
        SDL_Texture* handle = nullptr;
        Size size;
    };

    Display() = default;

    SDL_Texture* prepare(Texture& texture, Size size, SDL_TextureAccess access, SDL_ScaleMode mode);
    SDL_Texture* upload(const video::Picture& picture, Size target);

    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    Texture source_;
    Texture enlarged_;
    std::optional<OverlayPainter> overlay_;
    video::Picture shown_;
    video::Rgb shownBorder_{};
};

}  // namespace nova::web
