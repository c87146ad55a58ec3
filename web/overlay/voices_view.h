#pragma once

#include "host/meters.h"

namespace nova::web {

/// Each SID voice: its settings, a scope of the last frame, and its envelope over the last seconds.
void drawVoices(const audio::Registers& registers, const host::Meters& meters);

}  // namespace nova::web
