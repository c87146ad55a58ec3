#pragma once

#include "video/compositor.h"

namespace nova::web {

/// The copper's list against the picture: a mark for each write, and a page of them in words.
class CopperView {
public:
    void draw(const video::Video& video);

private:
    video::Picture picture_;
    int page_ = 0;
};

}  // namespace nova::web
