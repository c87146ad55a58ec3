// "Why did I die?"

#include <emscripten.h>

#include "api/instance.h"
#include "host/inquest_reply.h"

namespace nova::web {

extern "C" {

EMSCRIPTEN_KEEPALIVE void nova_open_inquest() {
    instance().host.openInquest();
}

EMSCRIPTEN_KEEPALIVE void nova_close_inquest() {
    instance().host.closeInquest();
}

/// Gives whether it is still searching.
EMSCRIPTEN_KEEPALIVE bool nova_advance_inquest(int sampleRate) {
    host::Inquest* inquest = instance().host.inquest();
    if (inquest == nullptr) return false;
    inquest->advance(sampleRate);
    return inquest->stage() == host::Inquest::Stage::Searching;
}

/// Replies with findingsReply, or with null while there are none.
EMSCRIPTEN_KEEPALIVE const char* nova_inquest_findings() {
    const host::Inquest* inquest = instance().host.inquest();
    const bool hasAnswer =
        inquest != nullptr && inquest->stage() != host::Inquest::Stage::Searching;
    return reply(hasAnswer ? host::findingsReply(*inquest) : "null");
}

EMSCRIPTEN_KEEPALIVE void nova_watch_escape() {
    if (host::Inquest* inquest = instance().host.inquest()) inquest->watch();
}

EMSCRIPTEN_KEEPALIVE void nova_try_escape() {
    instance().host.tryEscape();
}

EMSCRIPTEN_KEEPALIVE void nova_undo_escape_try() {
    instance().host.undoEscapeTry();
}

}  // extern "C"

}  // namespace nova::web
