#pragma once

#include <string>

#include "console/console.h"

namespace nova::host {

/// What the painter paints with, as JSON: the console's colours, sprite shapes and tiles.
/// shell/machine/reports.ts declares the same shape as `Art`.
[[nodiscard]] std::string artReply(const Console& console);

}  // namespace nova::host
