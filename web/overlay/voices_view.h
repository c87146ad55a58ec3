#pragma once

#include "meters.h"

namespace nova::web {

/// Each SID voice: its settings, a scope of the last frame, and its envelope over the last seconds.
void drawVoices(const audio::Registers& registers, const Meters& meters);

}  // namespace nova::web
