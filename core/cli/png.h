#pragma once

#include <string>

#include "video/compositor.h"

namespace nova::cli {

/// The bytes of a PNG file. The core has no dependencies, so this is a small encoder of our own.
[[nodiscard]] std::string encodePng(const video::Picture& picture);

}  // namespace nova::cli
