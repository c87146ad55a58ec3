#pragma once

#include "host/host.h"
#include "overlay/copper_view.h"
#include "overlay/sprites_view.h"
#include "overlay/tiles_view.h"

namespace nova::web {

/// The hardware under the program: the tiles and the copper if it uses them, the sprites, the
/// sound, and what a frame costs.
class MachinePanel {
public:
    void draw(const host::Host& host);

private:
    TilesView tiles_;
    CopperView copper_;
    SpritesView sprites_;
};

}  // namespace nova::web
