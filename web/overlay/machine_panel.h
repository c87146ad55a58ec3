#pragma once

#include "host.h"
#include "overlay/sprites_view.h"

namespace nova::web {

/// The hardware under the program: what a frame costs, the sound, and the sprites.
class MachinePanel {
public:
    void draw(const Host& host);

private:
    SpritesView sprites_;
};

}  // namespace nova::web
