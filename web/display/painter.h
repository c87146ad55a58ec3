#pragma once

#include <imgui.h>

#include "layout.h"
#include "video/compositor.h"

namespace nova::web {

/// All that is on the canvas, from back to front.
struct Canvas {
    video::Rgb border;
    const video::Picture* picture;
    Rect place;           // of the picture
    ImDrawData* overlay;  // null while the debugger is closed
};

/// A way to paint the window.
class Painter {
public:
    Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    virtual ~Painter() = default;

    /// Call when Dear ImGui's fonts are new to it.
    virtual void takeFonts() = 0;
    virtual void paint(const Canvas& canvas) = 0;
};

/// At a scale such as 2.5, repeating pixels would make them uneven and blending would blur them. So
/// they are repeated this many times and blended down from there, which softens only the seams.
constexpr int repeatsFor(int sourceHeight, int targetHeight) {
    return (targetHeight + sourceHeight - 1) / sourceHeight;
}

}  // namespace nova::web
