#include "display/display.h"

#include <emscripten/html5.h>

#include <span>
#include <utility>

#include "display/sdl_painter.h"
#include "display/software_painter.h"

namespace nova::web {

std::unique_ptr<Display> Display::open() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return nullptr;
    std::unique_ptr<Display> display(new Display);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    // A title would replace the page's.
    display->window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
    if (display->window_ == nullptr) return nullptr;
    display->painter_ = makeSdlPainter(display->window_);
    if (!display->painter_) display->painter_ = makeSoftwarePainter(display->window_);
    // The shell has the input. SDL's listeners would take the whole page's keys, and its scrolling.
    emscripten_html5_remove_all_event_listeners();
    return display;
}

Display::~Display() {
    painter_.reset();
    SDL_Quit();
}

void Display::resize(Size size) {
    shown_ = {};
    if (size.width > 0 && size.height > 0) SDL_SetWindowSize(window_, size.width, size.height);
}

void Display::prepareOverlay() {
    if (!std::exchange(hasOverlay_, true)) painter_->takeFonts();
}

void Display::dropOverlay() {
    hasOverlay_ = false;
    shown_ = {};
}

void Display::show(const video::Picture& picture, video::Rgb border, Rect area) {
    const bool hasOverlayChanged = hasOverlay_ && takeOverlayChange();
    if (!hasOverlayChanged && picture == shown_ && border == shownBorder_) return;
    const Rect place = placePicture({picture.width, picture.height}, area);
    if (place.size.width <= 0 || place.size.height <= 0) return;

    painter_->paint({border, &picture, place, hasOverlay_ ? ImGui::GetDrawData() : nullptr});
    shown_ = picture;
    shownBorder_ = border;
}

bool Display::takeOverlayChange() {
    std::vector<std::byte> latest;
    latest.reserve(shownVertices_.size());
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
        const auto bytes = std::as_bytes(std::span(list->VtxBuffer.begin(), list->VtxBuffer.end()));
        latest.insert(latest.end(), bytes.begin(), bytes.end());
    }
    shownVertices_.swap(latest);
    return latest != shownVertices_;
}

}  // namespace nova::web
