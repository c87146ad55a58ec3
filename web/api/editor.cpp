// Checking changed code, and putting it under the run.

#include <emscripten.h>

#include <utility>

#include "api/instance.h"
#include "host/art.h"
#include "host/replies.h"

namespace nova::web {
namespace {

/// Takes the files of nova_add_file, and as an argument the main file's path.
Compilation compileArguments() {
    host::Setup setup = std::exchange(instance().setup, {});
    setup.mainFile = takeArgument();
    return setup.compile();
}

}  // namespace

extern "C" {

/// Gives each actor that has a `code` probe a link in the overlay.
EMSCRIPTEN_KEEPALIVE void nova_offer_editor() {
    instance().host.offerEditor();
}

/// Argument: a file's bytes. Replies with decodeReply.
EMSCRIPTEN_KEEPALIVE const char* nova_decode() {
    return reply(host::decodeReply(takeArgument()));
}

/// Arguments: see compileArguments. Replies with checkReply.
EMSCRIPTEN_KEEPALIVE const char* nova_check() {
    return reply(host::checkReply(compileArguments()));
}

/// Arguments: see compileArguments. Replies with swapReply.
EMSCRIPTEN_KEEPALIVE const char* nova_swap() {
    return reply(host::swapReply(instance().host.swapCode(compileArguments())));
}

EMSCRIPTEN_KEEPALIVE const char* nova_running_code() {
    return reply(host::codeReply(instance().host));
}

/// Replies with artReply.
EMSCRIPTEN_KEEPALIVE const char* nova_art() {
    return reply(host::artReply(console()));
}

EMSCRIPTEN_KEEPALIVE void nova_retake(std::uint32_t frames) {
    instance().host.session().retake(frames);
}

EMSCRIPTEN_KEEPALIVE void nova_go_before_trouble() {
    debug::Session& session = instance().host.session();
    session.seek(session.lastGoodFrame());
}

}  // extern "C"

}  // namespace nova::web
