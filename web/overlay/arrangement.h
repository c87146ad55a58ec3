#pragma once

#include <optional>

#include "overlay/box.h"

namespace nova::web {

/// How the canvas is shared out. No two parts overlap.
struct Arrangement {
    Box maze;
    /// A small canvas does without the panels, and a tiny one without the time controls too.
    std::optional<Box> time;
    std::optional<Box> panels;
    /// Where there is room for a second column, the actors have it to themselves.
    std::optional<Box> actors;
};

/// `wantsWidePanels` gives them more of the room, for source code.
[[nodiscard]] Arrangement arrange(ImVec2 canvas, ImVec2 picture, bool wantsWidePanels);

}  // namespace nova::web
