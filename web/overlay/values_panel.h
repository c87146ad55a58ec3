#pragma once

#include "overlay/scene.h"

namespace nova::web {

/// The program's plain values.
void drawValuesPanel(const Scene& scene);

}  // namespace nova::web
