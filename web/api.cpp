// What the shell calls: shell/machine/machine.ts is the other side. Each element has an instance
// of this module to itself, and so one host.
//
// Numbers cross as they are. For bytes or text, the shell asks nova_argument for room, once for
// each such argument, and then makes the call. A result is the address of nova_reply_size() bytes,
// valid until the next call. Text is UTF-8.

#include <emscripten.h>
#include <emscripten/heap.h>

#include <deque>
#include <string>
#include <utility>

#include "console/save/save.h"
#include "display.h"
#include "host.h"
#include "overlay/transcript.h"
#include "pasted_text.h"
#include "replies.h"
#include "thumbnail.h"

namespace nova::web {
namespace {

struct Instance {
    Host host;
    Setup setup;
    std::unique_ptr<Overlay> overlay;  // from when the debugger first opens
    Overlay::Outcome outcome;
    std::unique_ptr<Display> display;
    Size displaySize;
    video::Picture picture;
    int thumbnailWidth = 0;
    std::deque<std::string> arguments;
    std::string reply;
};

Instance& instance() {
    static Instance theInstance;
    return theInstance;
}

const Console& console() {
    return instance().host.console();
}

Speed speedOf(bool original) {
    return original ? Speed::Original : Speed::Full;
}

std::string takeArgument() {
    std::string argument = std::move(instance().arguments.front());
    instance().arguments.pop_front();
    return argument;
}

const char* reply(std::string bytes) {
    instance().reply = std::move(bytes);
    return instance().reply.data();
}

/// Returns the room that it leaves for the picture.
Rect updateOverlay() {
    Instance& self = instance();
    self.display->prepareOverlay();
    const LessonRequest unanswered = self.outcome.lesson;
    self.outcome = self.overlay->update(self.host, self.displaySize,
                                        {self.picture.width, self.picture.height});
    if (!self.outcome.lesson) self.outcome.lesson = unanswered;
    return self.outcome.maze;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE char* nova_argument(std::size_t size) {
    return instance().arguments.emplace_back(size, '\0').data();
}

EMSCRIPTEN_KEEPALIVE std::size_t nova_reply_size() {
    return instance().reply.size();
}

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

/// Returns the picture's aspect ratio.
EMSCRIPTEN_KEEPALIVE double nova_present() {
    Instance& self = instance();
    if (!self.host.isBetweenPictures()) video::compose(console().video(), self.picture);
    if (self.display && self.displaySize.width > 0 && self.displaySize.height > 0) {
        const Rect area = self.host.isDebugging() ? updateOverlay() : Rect{0, 0, self.displaySize};
        self.display->show(self.picture, video::borderColor(console().video()), area);
    }
    return static_cast<double>(self.picture.width) / self.picture.height;
}

/// Resizing clears a canvas, so this paints it again, paused or not.
EMSCRIPTEN_KEEPALIVE void nova_resize(int width, int height) {
    instance().displaySize = {width, height};
    if (instance().display) instance().display->resize({width, height});
    if (!instance().picture.pixels.empty()) nova_present();
}

/// Arguments: path, bytes. For the next nova_boot.
EMSCRIPTEN_KEEPALIVE void nova_add_file() {
    std::string& bytes = instance().setup.files[takeArgument()];
    bytes = takeArgument();
}

/// Argument: the name. For the next nova_boot.
EMSCRIPTEN_KEEPALIVE void nova_add_stored_number(float value) {
    instance().setup.options.stored[takeArgument()] = value;
}

/// Argument: the main file's path, empty for none. Replies with bootReply.
EMSCRIPTEN_KEEPALIVE const char* nova_boot(bool atPrompt, std::uint32_t seed, bool originalSpeed,
                                           float lesson) {
    Setup setup = std::exchange(instance().setup, {});
    setup.mainFile = takeArgument();
    setup.options.hasPrompt = atPrompt;
    setup.options.seed = seed;
    setup.options.speed = speedOf(originalSpeed);
    setup.lesson = lesson;
    if (instance().overlay) instance().overlay->beginProgram();
    return reply(bootReply(instance().host.boot(std::move(setup))));
}

EMSCRIPTEN_KEEPALIVE void nova_set_speed(bool original) {
    instance().host.setSpeed(speedOf(original));
}

/// Argument: the codes of the keys typed since the last frame. Replies with frameReply.
EMSCRIPTEN_KEEPALIVE const char* nova_step(std::uint8_t keyButtons, std::uint8_t padButtons,
                                           std::uint8_t swipeButtons, int sampleRate) {
    instance().host.tick({keyButtons, padButtons, swipeButtons, takeArgument()}, sampleRate);
    return reply(frameReply(instance().host));
}

EMSCRIPTEN_KEEPALIVE bool nova_has_prompt() {
    return console().hasPrompt();
}

/// Replies with the frame's samples, as 32-bit floats.
EMSCRIPTEN_KEEPALIVE const char* nova_sound() {
    const auto bytes = std::as_bytes(instance().host.samples());
    return reply({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

/// Argument: the text.
EMSCRIPTEN_KEEPALIVE void nova_paste() {
    instance().host.paste(takeArgument());
}

/// Argument: the text. True if it should be run as a file is, and not pasted.
EMSCRIPTEN_KEEPALIVE bool nova_is_program() {
    return isStructuredProgram(takeArgument()) && console().status() == Console::Status::Ready;
}

EMSCRIPTEN_KEEPALIVE const char* nova_listing() {
    return reply(console().listing());
}

EMSCRIPTEN_KEEPALIVE const char* nova_screen_text() {
    return reply(screenText(console().video().text()));
}

EMSCRIPTEN_KEEPALIVE const char* nova_probes() {
    return reply(instance().host.session().probes().toJson());
}

// Saves, replays and rewinding. shell/machine/states.ts is the other side of these.

EMSCRIPTEN_KEEPALIVE const char* nova_save() {
    return reply(save::writeSave(instance().host.session().settledConsole()));
}

EMSCRIPTEN_KEEPALIVE const char* nova_replay() {
    const debug::Session& session = instance().host.session();
    return reply(save::writeReplay(session.timeline().replayUpTo(session.settledConsole())));
}

/// Argument: a save or a replay. Replies with openReply.
EMSCRIPTEN_KEEPALIVE const char* nova_open_state(bool isTamperedWith) {
    Instance& self = instance();
    const std::optional<std::string> refusal = self.host.open(takeArgument(), isTamperedWith);
    if (!refusal && self.overlay) self.overlay->beginProgram();
    return reply(openReply(self.host, refusal));
}

EMSCRIPTEN_KEEPALIVE bool nova_is_tampered() {
    return instance().host.isTamperedWith();
}

/// Replies with RGBA pixels, in rows of nova_thumbnail_width().
EMSCRIPTEN_KEEPALIVE const char* nova_thumbnail() {
    video::Picture picture;
    video::compose(console().video(), picture);
    const video::Picture thumbnail = thumbnailOf(picture);
    instance().thumbnailWidth = thumbnail.width;
    return reply({thumbnail.pixels.begin(), thumbnail.pixels.end()});
}

EMSCRIPTEN_KEEPALIVE int nova_thumbnail_width() {
    return instance().thumbnailWidth;
}

EMSCRIPTEN_KEEPALIVE void nova_set_rewinding(bool isRewinding) {
    instance().host.setRewinding(isRewinding);
}

EMSCRIPTEN_KEEPALIVE void nova_take_over() {
    instance().host.session().takeOver();
    instance().host.session().play();
}

// The debugger. shell/debugger/overlay.ts is the other side of these, and opens it first.

/// Arguments: the regular, bold and code fonts.
EMSCRIPTEN_KEEPALIVE void nova_open_overlay() {
    Instance& self = instance();
    Typefaces typefaces{takeArgument(), takeArgument(), takeArgument()};
    if (!self.overlay) self.overlay = std::make_unique<Overlay>(std::move(typefaces));
    self.host.setDebugging(true);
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
    self.outcome.lesson.reset();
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

EMSCRIPTEN_KEEPALIVE bool nova_overlay_is_paused() {
    return instance().host.session().isPaused();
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

/// Replies with JSON, for tests and benchmarks: what is drawn where, and the memory in use.
EMSCRIPTEN_KEEPALIVE const char* nova_overlay_transcript() {
    using debug::Reading;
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
