#pragma once

#include "video/compositor.h"

namespace nova::host {

/// The picture at half its size. Pixels are averaged, so that thin lines and dots survive.
[[nodiscard]] video::Picture thumbnailOf(const video::Picture& picture);

}  // namespace nova::host
