// The files in this folder are what the shell calls. Each element has an instance of the module to
// itself, and so one host.

#pragma once

#include <memory>

#include "api/crossing.h"
#include "display/display.h"
#include "host/host.h"
#include "overlay/overlay.h"

namespace nova::web {

struct Instance {
    host::Host host;
    host::Setup setup;  // gathered by the nova_add_ calls, for the next call that takes it
    Input input;        // for the next step
    std::unique_ptr<Overlay> overlay;  // from when the debugger first opens
    Overlay::Outcome outcome;
    std::unique_ptr<Display> display;
    Size displaySize;
    video::Picture picture;
    int repliedWidth = 0;  // of the last picture that was given as a reply
};

[[nodiscard]] Instance& instance();
[[nodiscard]] const Console& console();
/// Takes what the nova_add_ calls have gathered, and the next argument as the main file's path.
[[nodiscard]] host::Setup takeSetup();

}  // namespace nova::web
