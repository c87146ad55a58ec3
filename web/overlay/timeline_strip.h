#pragma once

#include <string>

#include "overlay/scene.h"

namespace nova::web {

/// The run so far, with its marks, to be scrubbed. Gives words for the mark pointed at, if any.
std::string drawTimelineStrip(debug::Session& session, const Scene& scene, const Box& box);

}  // namespace nova::web
