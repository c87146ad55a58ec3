#pragma once

#include <string>

#include "overlay/scene.h"

namespace nova::web {

/// Pause, steps, speed and the timeline. It never scrolls out of sight.
class TimePanel {
public:
    [[nodiscard]] static float height(float width);

    /// `subject` is the actor whose next decision can be run to, if any is.
    static void draw(debug::Session& session, const Scene& scene, const Actor* subject);
};

}  // namespace nova::web
