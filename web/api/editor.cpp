// Checking changed code, and putting it under the run.

#include <emscripten.h>

#include <cstdint>

#include "api/instance.h"
#include "host/art.h"
#include "host/replies.h"

namespace nova::web {

extern "C" {

/// Gives each actor that has a `code` probe a link in the overlay.
EMSCRIPTEN_KEEPALIVE void nova_offer_editor() {
    instance().host.offerEditor();
}

/// Argument: a file's bytes. Replies with decodeReply.
EMSCRIPTEN_KEEPALIVE const char* nova_decode() {
    return reply(host::decodeReply(takeArgument()));
}

/// Arguments: see takeSetup. Replies with checkReply.
EMSCRIPTEN_KEEPALIVE const char* nova_check() {
    return reply(host::checkReply(takeSetup().compile()));
}

/// Arguments: see takeSetup. Replies with swapReply.
EMSCRIPTEN_KEEPALIVE const char* nova_swap() {
    return reply(host::swapReply(instance().host.swapCode(takeSetup().compile())));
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
