// The files in this folder are what the shell calls. Each element has an instance of the module to
// itself, and so one host.
//
// Numbers cross as they are. For bytes or text, the shell asks nova_argument for room, once for
// each such argument, and then makes the call. A result is the address of nova_reply_size() bytes,
// valid until the next call. Text is UTF-8. Embind would write this and its types for us, but adds
// 9 kB gzipped, for which docs/performance.md leaves no room.

#pragma once

#include <deque>
#include <memory>
#include <string>

#include "display/display.h"
#include "host/host.h"
#include "overlay/overlay.h"

namespace nova::web {

struct Instance {
    host::Host host;
    host::Setup setup;
    std::unique_ptr<Overlay> overlay;  // from when the debugger first opens
    Overlay::Outcome outcome;
    std::unique_ptr<Display> display;
    Size displaySize;
    video::Picture picture;
    int repliedWidth = 0;  // of the last picture that was given as a reply
    std::deque<std::string> arguments;
    std::string reply;
};

[[nodiscard]] Instance& instance();
[[nodiscard]] const Console& console();

/// The next of the arguments that the shell has passed for this call.
[[nodiscard]] std::string takeArgument();
/// Keeps `bytes` until the next call, and gives what an exported function is to return.
[[nodiscard]] const char* reply(std::string bytes);

}  // namespace nova::web
