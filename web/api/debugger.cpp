// The debugger. The shell opens it before it calls anything else here.

#include <emscripten.h>
#include <emscripten/heap.h>

#include <utility>

#include "api/instance.h"
#include "overlay/key_cursor.h"
#include "overlay/transcript.h"

namespace nova::web {
namespace {

using debug::Reading;

std::string overlayReply(const Overlay::Outcome& outcome) {
    Reading object;
    Reading& maze = object.member("maze");
    maze.set("x", Reading::ofNumber(outcome.maze.x));
    maze.set("y", Reading::ofNumber(outcome.maze.y));
    maze.set("width", Reading::ofNumber(outcome.maze.size.width));
    maze.set("height", Reading::ofNumber(outcome.maze.size.height));
    object.set("wantsText", Reading::ofFlag(outcome.wantsText));
    object.set("pointsAtControl", Reading::ofFlag(outcome.pointsAtControl));
    const auto& [lesson, code, copy, asksWhy] = outcome.requests;
    if (lesson) object.set("lesson", Reading::ofNumber(*lesson));
    if (code) object.set("code", Reading::ofText(*code));
    if (copy) object.set("copy", Reading::ofText(*copy));
    if (asksWhy) object.set("asksWhy", Reading::ofFlag(true));
    return object.toJson();
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void nova_open_overlay() {
    Instance& self = instance();
    if (!self.overlay) self.overlay = std::make_unique<Overlay>();
    self.host.setDebugging(true);
}

/// Arguments: the regular, bold and code fonts.
EMSCRIPTEN_KEEPALIVE void nova_overlay_fonts() {
    Instance& self = instance();
    self.overlay->setTypefaces({takeArgument(), takeArgument(), takeArgument()});
    if (self.display) self.display->dropOverlay();
}

EMSCRIPTEN_KEEPALIVE void nova_close_overlay() {
    instance().host.setDebugging(false);
    if (instance().display) instance().display->dropOverlay();
}

EMSCRIPTEN_KEEPALIVE void nova_overlay_medium(float pixelRatio, bool isTouch) {
    Instance& self = instance();
    if (self.overlay->setMedium({pixelRatio, isTouch}) && self.display) self.display->dropOverlay();
}

/// Replies with overlayReply, for the last nova_present. It gives each request once.
EMSCRIPTEN_KEEPALIVE const char* nova_overlay_outcome() {
    Instance& self = instance();
    std::string json = overlayReply(self.outcome);
    self.outcome.requests = {};
    return reply(std::move(json));
}

EMSCRIPTEN_KEEPALIVE void nova_overlay_point(OverlayInput::Pointer action, float x, float y,
                                             bool isFinger) {
    OverlayInput::point(action, {x, y}, isFinger);
}

EMSCRIPTEN_KEEPALIVE void nova_overlay_wheel(float x, float y) {
    OverlayInput::turnWheel({x, y});
}

/// Argument: the codes of keys typed into a text field.
EMSCRIPTEN_KEEPALIVE void nova_overlay_type() {
    OverlayInput::type(takeArgument());
}

EMSCRIPTEN_KEEPALIVE void nova_overlay_control_key(char letter) {
    OverlayInput::pressWithControl(letter);
}

EMSCRIPTEN_KEEPALIVE void nova_overlay_cursor(KeyCursor::Key key) {
    keyCursor().take(key);
}

EMSCRIPTEN_KEEPALIVE void nova_overlay_pause(bool isPaused) {
    debug::Session& session = instance().host.session();
    if (isPaused) {
        session.pause();
    } else {
        session.play();
    }
}

EMSCRIPTEN_KEEPALIVE void nova_overlay_shortcut(char key) {
    instance().overlay->pressShortcut(key, instance().host.session());
}

/// Replies with JSON: what is drawn where, and the memory in use.
EMSCRIPTEN_KEEPALIVE const char* nova_overlay_transcript() {
    const debug::Timeline& timeline = instance().host.session().timeline();
    Reading object;
    object.set("entries", transcript().read());
    object.set("timelineFrames", Reading::ofNumber(timeline.lastFrame() - timeline.firstFrame()));
    object.set("timelineBytes", Reading::ofNumber(timeline.bytes()));
    object.set("moduleBytes", Reading::ofNumber(emscripten_get_heap_size()));
    return reply(object.toJson());
}

}  // extern "C"

}  // namespace nova::web
