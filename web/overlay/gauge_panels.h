#pragma once

#include "overlay/scene.h"

/// The panels that show a value against its limit.
namespace nova::web {

void drawTimersPanel(const Scene& scene);
void drawCountersPanel(const Scene& scene);
}  // namespace nova::web
