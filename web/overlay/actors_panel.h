#pragma once

#include <optional>
#include <string>

#include "host/host.h"
#include "overlay/scene.h"

namespace nova::web {

/// A request to start the program again: with a lesson, or with 0 for none.
using LessonRequest = std::optional<double>;

/// What the panels ask of the shell.
struct Requests {
    LessonRequest lesson;
    std::optional<std::string> code;  // an actor's `code` probe, for the editor to show
    std::optional<std::string> copy;  // text for the clipboard
    bool asksWhy = false;             // "Why did I die?"
};

/// The switches for the maze's layers, and a card for each actor.
void drawActorsPanel(host::Host& host, const Scene& scene, Layers& layers, Requests& requests);

/// The rule that `lesson` teaches, and the way to the other lessons and back to the game.
void drawLessonPanel(const Scene& scene, double lesson, LessonRequest& request);

}  // namespace nova::web
