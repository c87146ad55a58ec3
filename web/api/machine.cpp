// Switching on, running and reading the console.

#include <emscripten.h>

#include <utility>

#include "api/instance.h"
#include "host/pasted_text.h"
#include "host/replies.h"

namespace nova::web {
namespace {

Speed speedOf(bool original) {
    return original ? Speed::Original : Speed::Full;
}

}  // namespace

extern "C" {

/// Arguments: path, bytes. For the next nova_boot.
EMSCRIPTEN_KEEPALIVE void nova_add_file() {
    std::string& bytes = instance().setup.files[takeArgument()];
    bytes = takeArgument();
}

/// Argument: the name. For the next nova_boot or nova_set_stored_values.
EMSCRIPTEN_KEEPALIVE void nova_add_stored_number(double value) {
    instance().setup.options.stored[takeArgument()] = value;
}

/// Arguments: the name and the string. Likewise.
EMSCRIPTEN_KEEPALIVE void nova_add_stored_string() {
    std::string& text = instance().setup.options.storedStrings[takeArgument()];
    text = takeArgument();
}

/// Makes the numbers and strings that have been added the visitor's, in place of all earlier ones.
EMSCRIPTEN_KEEPALIVE void nova_set_stored_values() {
    instance().host.setStoredNumbers(std::exchange(instance().setup.options.stored, {}));
    instance().host.setStoredStrings(std::exchange(instance().setup.options.storedStrings, {}));
}

/// Argument: the main file's path, empty for none. Replies with bootReply.
EMSCRIPTEN_KEEPALIVE const char* nova_boot(bool atPrompt, std::uint32_t seed, bool originalSpeed,
                                           float lesson) {
    host::Setup setup = takeSetup();
    setup.options.hasPrompt = atPrompt;
    setup.options.seed = seed;
    setup.options.speed = speedOf(originalSpeed);
    setup.lesson = lesson;
    if (instance().overlay) instance().overlay->beginProgram();
    return reply(host::bootReply(instance().host.boot(std::move(setup))));
}

EMSCRIPTEN_KEEPALIVE void nova_set_speed(bool original) {
    instance().host.setSpeed(speedOf(original));
}

EMSCRIPTEN_KEEPALIVE void nova_set_pointer(double across, double down, bool isPressed) {
    instance().host.setPointer(host::PagePointer{across, down, isPressed});
}

EMSCRIPTEN_KEEPALIVE void nova_remove_pointer() {
    instance().host.setPointer(std::nullopt);
}

/// Arguments: a name for each of the first player's buttons, and then the second's.
EMSCRIPTEN_KEEPALIVE void nova_set_key_names() {
    KeyNames::List first;
    KeyNames::List second;
    for (std::string& name : first) name = takeArgument();
    for (std::string& name : second) name = takeArgument();
    instance().host.setKeyNames(std::move(first), std::move(second));
}

/// Argument: the codes of the keys typed since the last frame. For the next step of either kind.
EMSCRIPTEN_KEEPALIVE void nova_set_input(std::uint8_t keyButtons, std::uint8_t padButtons,
                                         std::uint8_t swipeButtons, std::uint8_t preferences,
                                         std::uint8_t secondButtons, std::uint8_t secondSwipe) {
    instance().input = {.keyButtons = keyButtons,
                        .padButtons = padButtons,
                        .swipeButtons = swipeButtons,
                        .keys = takeArgument(),
                        .preferences = preferences,
                        .second = {.buttons = secondButtons, .swipe = secondSwipe}};
}

/// A sixtieth of a second goes by. Replies with frameReply.
EMSCRIPTEN_KEEPALIVE const char* nova_step(int sampleRate) {
    instance().host.tick(std::exchange(instance().input, {}), sampleRate);
    return reply(host::frameReply(instance().host));
}

/// Like nova_step, but it always runs one frame, in silence. The reply has `hasStopped` too.
EMSCRIPTEN_KEEPALIVE const char* nova_step_frame() {
    const bool goesOn = instance().host.stepFrame(std::exchange(instance().input, {}));
    return reply(host::frameReply(instance().host, !goesOn));
}

/// Replies with statusReply.
EMSCRIPTEN_KEEPALIVE const char* nova_status() {
    return reply(host::statusReply(instance().host));
}

EMSCRIPTEN_KEEPALIVE void nova_toggle_slow_motion() {
    instance().host.toggleSlowMotion();
}

/// Replies with the frame's samples, as 32-bit floats.
EMSCRIPTEN_KEEPALIVE const char* nova_sound() {
    return replyWithFloats(instance().host.samples());
}

/// Argument: the text.
EMSCRIPTEN_KEEPALIVE void nova_paste() {
    instance().host.paste(takeArgument());
}

/// Argument: the text. True if it should be run as a file is, and not pasted.
EMSCRIPTEN_KEEPALIVE bool nova_is_program() {
    return host::isProgramToOpen(takeArgument(), console());
}

EMSCRIPTEN_KEEPALIVE const char* nova_listing() {
    return reply(console().listing());
}

EMSCRIPTEN_KEEPALIVE const char* nova_screen_text() {
    return reply(host::screenText(console().video().text()));
}

EMSCRIPTEN_KEEPALIVE const char* nova_probes() {
    return reply(instance().host.session().probes().toJson());
}

}  // extern "C"

}  // namespace nova::web
