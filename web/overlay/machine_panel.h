#pragma once

#include "host/host.h"
#include "overlay/sprites_view.h"

namespace nova::web {

/// The hardware under the program: what a frame costs, the sound, and the sprites.
class MachinePanel {
public:
    void draw(const host::Host& host);

private:
    SpritesView sprites_;
};

}  // namespace nova::web
