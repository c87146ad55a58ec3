#pragma once

#include "video/video.h"

namespace nova::web {

/// The whole world of tiles with the camera on it, and the patterns.
class TilesView {
public:
    void draw(const video::Video& video);

private:
    int page_ = 0;
};

}  // namespace nova::web
