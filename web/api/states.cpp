// Saves, replays and rewinding. shell/machine/states.ts is the other side.

#include <emscripten.h>

#include "api/instance.h"
#include "console/save/save.h"
#include "replies.h"

namespace nova::web {

extern "C" {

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

EMSCRIPTEN_KEEPALIVE void nova_set_rewinding(bool isRewinding) {
    instance().host.setRewinding(isRewinding);
}

EMSCRIPTEN_KEEPALIVE void nova_take_over() {
    instance().host.session().takeOver();
    instance().host.session().play();
}

}  // extern "C"

}  // namespace nova::web
