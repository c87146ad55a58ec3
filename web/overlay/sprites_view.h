#pragma once

#include "video/video.h"

namespace nova::web {

/// The sixteen sprites, one of them large beside its collision mask, and the shapes.
class SpritesView {
public:
    void draw(const video::Video& video);

private:
    void drawSprites(const video::Video& video);
    void drawChosen(const video::Video& video) const;
    void drawShapes(const video::Video& video);

    int chosen_ = 0;
    int shapePage_ = 0;
};

}  // namespace nova::web
