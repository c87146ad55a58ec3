// Checking changed code, and putting it under the run. shell/editor/live-code.ts is the other side.

#include <emscripten.h>

#include <utility>

#include "api/instance.h"
#include "lang/source/decoding.h"
#include "replies.h"

namespace nova::web {
namespace {

/// Takes the files of nova_add_file, and as an argument the main file's path.
Compilation compileArguments() {
    Setup setup = std::exchange(instance().setup, {});
    setup.mainFile = takeArgument();
    return setup.compile();
}

}  // namespace

extern "C" {

/// Gives each actor that has a `code` probe a link in the overlay.
EMSCRIPTEN_KEEPALIVE void nova_offer_editor() {
    instance().host.offerEditor();
}

/// Argument: a file's bytes. Replies with its text as the compiler reads it.
EMSCRIPTEN_KEEPALIVE const char* nova_decode() {
    return reply(decodeText(takeArgument()).value_or(""));
}

/// Arguments: see compileArguments. Replies with checkReply.
EMSCRIPTEN_KEEPALIVE const char* nova_check() {
    Compilation compiled = compileArguments();
    if (compiled.program) {
        debug::ProbeReader probes;
        probes.prepare(compiled.program);
        for (Diagnostic& warning : probes.takeWarnings())
            compiled.diagnostics.push_back(std::move(warning));
    }
    return reply(checkReply(compiled));
}

/// Arguments: see compileArguments. Replies with swapReply.
EMSCRIPTEN_KEEPALIVE const char* nova_swap() {
    const Compilation compiled = compileArguments();
    if (!compiled.program || compiled.hasErrors())
        return reply(swapReply({.refusal = "The code has a fault."}));
    return reply(swapReply(instance().host.session().swapCode(compiled.program)));
}

EMSCRIPTEN_KEEPALIVE const char* nova_running_code() {
    return reply(codeReply(instance().host));
}

EMSCRIPTEN_KEEPALIVE const char* nova_run_status() {
    return reply(runStatusReply(instance().host));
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
