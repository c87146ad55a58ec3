// Saves, replays and rewinding.

#include <emscripten.h>

#include "api/instance.h"
#include "host/replies.h"

namespace nova::web {

extern "C" {

EMSCRIPTEN_KEEPALIVE const char* nova_save() {
    return reply(instance().host.save());
}

EMSCRIPTEN_KEEPALIVE const char* nova_save_to_continue() {
    return reply(instance().host.saveToContinue());
}

EMSCRIPTEN_KEEPALIVE const char* nova_replay() {
    return reply(instance().host.replay());
}

/// Argument: a save or a replay. Replies with openReply.
EMSCRIPTEN_KEEPALIVE const char* nova_open_state(bool isHelped) {
    Instance& self = instance();
    const std::optional<std::string> refusal = self.host.open(takeArgument(), isHelped);
    if (!refusal && self.overlay) self.overlay->beginProgram();
    return reply(host::openReply(refusal));
}

/// Argument: a save or a replay, which is not run. Replies with stateReply.
EMSCRIPTEN_KEEPALIVE const char* nova_read_state() {
    return reply(host::stateReply(takeArgument()));
}

EMSCRIPTEN_KEEPALIVE void nova_set_rewinding(bool isRewinding) {
    instance().host.setRewinding(isRewinding);
}

EMSCRIPTEN_KEEPALIVE void nova_take_over() {
    instance().host.session().takeOver();
    instance().host.session().play();
}

}  // extern "C"

}  // namespace nova::web
