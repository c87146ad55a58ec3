#pragma once

#include "debug/session.h"

namespace nova::web {

/// The probes that could not be read, each with its line.
void drawProbeWarnings(const debug::Session& session);

}  // namespace nova::web
