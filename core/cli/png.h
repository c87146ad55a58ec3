#pragma once

#include <optional>
#include <string>

#include "video/compositor.h"

namespace nova::cli {

/// The bytes of a PNG file, or nothing if memory ran out.
[[nodiscard]] std::optional<std::string> encodePng(const video::Picture& picture);

}  // namespace nova::cli
