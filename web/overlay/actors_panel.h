#pragma once

#include <optional>

#include "overlay/scene.h"

namespace nova::web {

/// A request to start the program again: with a lesson, or with 0 for none.
using LessonRequest = std::optional<double>;

/// The switches for the maze's layers, and a card for each actor.
void drawActorsPanel(debug::Session& session, const Scene& scene, Layers& layers,
                     LessonRequest& request);

/// The rule that `lesson` teaches, and the way to the other lessons and back to the game.
void drawLessonPanel(const Scene& scene, double lesson, LessonRequest& request);

}  // namespace nova::web
