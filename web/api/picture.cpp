// The display, and copies of the picture.

#include <emscripten.h>

#include <array>

#include "api/instance.h"
#include "host/thumbnail.h"

namespace nova::web {
namespace {

/// Returns the room that it leaves for the picture.
Rect updateOverlay() {
    Instance& self = instance();
    self.display->prepareOverlay();
    self.outcome =
        self.overlay->update(self.host, self.displaySize, {self.picture.width, self.picture.height},
                             self.outcome.requests);
    return self.outcome.maze;
}

/// For while an inquest shows a copy of the console, which the debugger's panels are not about.
void hideOverlay() {
    Instance& self = instance();
    self.display->dropOverlay();
    self.outcome = {.maze = {0, 0, self.displaySize}};
}

float shareOf(int part, int whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void nova_close_display() {
    instance().display.reset();
}

/// Replies with SDL's error, or with nothing.
EMSCRIPTEN_KEEPALIVE const char* nova_open_display() {
    nova_close_display();
    instance().display = Display::open();
    if (!instance().display) return reply(SDL_GetError());
    instance().display->resize(instance().displaySize);
    return reply({});
}

/// Replies with where the picture lies on the canvas, as 32-bit floats from 0 to 1: left, top,
/// width and height. If nothing can be shown, the reply is empty.
EMSCRIPTEN_KEEPALIVE const char* nova_present() {
    Instance& self = instance();
    const Size canvas = self.displaySize;
    const host::Inquest* inquest = self.host.inquest();
    if (inquest != nullptr) {
        video::compose(inquest->shown().video(), self.picture);
    } else if (!self.host.isBetweenPictures()) {
        video::compose(console().video(), self.picture);
    }
    if (!self.display || canvas.width <= 0 || canvas.height <= 0) return reply({});
    if (inquest != nullptr && self.host.isDebugging()) hideOverlay();
    const bool hasOverlay = self.host.isDebugging() && inquest == nullptr;
    const Rect area = hasOverlay ? updateOverlay() : Rect{0, 0, canvas};
    self.display->show(self.picture, video::borderColor(console().video()), area);

    const Rect place = placePicture({self.picture.width, self.picture.height}, area);
    const std::array shares{shareOf(place.x, canvas.width), shareOf(place.y, canvas.height),
                            shareOf(place.size.width, canvas.width),
                            shareOf(place.size.height, canvas.height)};
    return replyWithFloats(shares);
}

/// Resizing clears a canvas, so this paints it again, paused or not.
EMSCRIPTEN_KEEPALIVE void nova_resize(int width, int height) {
    instance().displaySize = {width, height};
    if (instance().display) instance().display->resize({width, height});
    if (!instance().picture.pixels.empty()) nova_present();
}

/// Replies with RGBA pixels, in rows of nova_picture_width().
EMSCRIPTEN_KEEPALIVE const char* nova_picture(bool asThumbnail) {
    video::Picture picture;
    video::compose(console().video(), picture);
    if (asThumbnail) picture = host::thumbnailOf(picture);
    instance().repliedWidth = picture.width;
    return reply({picture.pixels.begin(), picture.pixels.end()});
}

EMSCRIPTEN_KEEPALIVE int nova_picture_width() {
    return instance().repliedWidth;
}

}  // extern "C"

}  // namespace nova::web
