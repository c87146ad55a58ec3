#pragma once

#include <string>
#include <string_view>

#include "debug/reading.h"

/// What the tools make of the probes that have agreed names. docs/make/probes.md lists those.
namespace nova::debug {

/// The values of `values.phase` that mean something to a tool.
namespace phase {
inline constexpr std::string_view kTitle = "title";
inline constexpr std::string_view kDemo = "demo";
inline constexpr std::string_view kPlay = "play";
inline constexpr std::string_view kDying = "dying";
inline constexpr std::string_view kCleared = "cleared";
inline constexpr std::string_view kOver = "over";
}  // namespace phase

/// Empty if the program declares no phase.
[[nodiscard]] const std::string& phaseOf(const Reading& probes);

/// The actor whose life is at stake: the one whose `player` is 1, or else the first that has a
/// `player` at all, or else the first with no `target` or `decision`. Null if there is none.
[[nodiscard]] const Reading& playerOf(const Reading& probes);

/// Who caught the player. Each member is empty if the game does not say.
struct Catch {
    std::string actor;   // `values.caughtBy`
    std::string title;   // that actor's `label`, or else its name
    std::string reason;  // that actor's `reason`

    [[nodiscard]] static Catch of(const Reading& probes);
};

/// False for an actor's `decision` that had only one way on, as in a corridor.
[[nodiscard]] bool isChoice(const Reading& decision);

}  // namespace nova::debug
