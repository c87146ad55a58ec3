#pragma once

#include <imgui.h>

#include "layout.h"
#include "video/compositor.h"

namespace nova::web {

/// The overlay's only texture: how much of each texel a letter covers, from 0 to 255.
struct FontTexture {
    const std::uint8_t* coverage = nullptr;
    Size size;
};

/// All that is on the canvas, from back to front.
struct Canvas {
    video::Rgb border;
    const video::Picture* picture;
    Rect place;                 // of the picture
    const ImDrawData* overlay;  // null while the debugger is closed
};

/// A way to paint the window.
class Painter {
public:
    Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    virtual ~Painter() = default;

    /// They last until the next call, or until there is no overlay.
    virtual void takeFonts(const FontTexture& fonts) = 0;
    virtual void paint(const Canvas& canvas) = 0;
};

/// At a scale such as 2.5, repeating pixels would make them uneven and blending would blur them. So
/// they are repeated this many times and blended down from there, which softens only the seams.
constexpr int repeatsFor(int sourceHeight, int targetHeight) {
    return (targetHeight + sourceHeight - 1) / sourceHeight;
}

}  // namespace nova::web
