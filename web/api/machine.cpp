// Switching on, running and reading the console. shell/machine/machine.ts is the other side.

#include <emscripten.h>

#include <utility>

#include "api/instance.h"
#include "pasted_text.h"
#include "replies.h"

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
                                           std::uint8_t swipeButtons, int sampleRate,
                                           std::uint8_t preferences) {
    const Input input{keyButtons, padButtons, swipeButtons, takeArgument(), preferences};
    instance().host.tick(input, sampleRate);
    return reply(frameReply(instance().host));
}

/// Sets how many frames each nova_step runs, and returns what that was.
EMSCRIPTEN_KEEPALIVE double nova_exchange_rate(double rate) {
    const double before = instance().host.session().rate();
    instance().host.session().setRate(rate);
    return before;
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

}  // extern "C"

}  // namespace nova::web
