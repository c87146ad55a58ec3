#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "debug/choice_log.h"
#include "debug/session.h"
#include "overlay/box.h"

namespace nova::web {

/// An actor that the program wants shown.
struct Actor {
    std::string name;
    std::string title;
    ImU32 colour = 0;
    debug::Reading probes;
    /// Its latest choice between exits, or failing that its latest decision of any kind.
    debug::Reading decision;
    std::uint32_t decisionAge = 0;  // in frames

    /// Steered by the program, and not by the player.
    [[nodiscard]] bool thinks() const { return probes.has("decision") || probes.has("target"); }
};

/// Which layers are drawn on the maze, and for whom.
struct Layers {
    bool targets = true;
    bool aim = true;
    bool exits = true;
    bool paths = true;
    bool grid = false;
    bool zones = false;
    std::string only;  // an actor's name, or empty for all
    bool isLesson = false;

    [[nodiscard]] bool include(const Actor& actor) const {
        return only.empty() || only == actor.name;
    }
};

/// What the probes say in the frame shown. It is a copy, so a panel may move the session on.
class Scene {
public:
    void update(debug::Session& session);

    [[nodiscard]] const debug::Reading& probes() const { return probes_; }
    [[nodiscard]] const std::vector<Actor>& actors() const { return actors_; }
    [[nodiscard]] const Actor* actor(const std::string& name) const;
    /// That of the actor with this name, hidden or not.
    [[nodiscard]] ImU32 colourOf(const std::string& name, ImU32 otherwise) const;
    /// Panels get the titles that a player of a maze game would look for.
    [[nodiscard]] bool hasDots() const { return probes_["values"].has("dotsLeft"); }

private:
    debug::Reading probes_;
    std::vector<Actor> actors_;
    debug::ChoiceLog choices_;
    video::Palette palette_;
};

/// False for a `values.phase` in which the screen shows something else than the board.
[[nodiscard]] inline bool isPlayedOnBoard(const std::string& phase) {
    return phase != "title" && phase != "cleared";
}
/// Its `label`, or else its name.
[[nodiscard]] std::string titleOfActor(const debug::Reading& probes);
/// Two numbers of a list, from `first` on.
[[nodiscard]] std::optional<ImVec2> pointOf(const debug::Reading& list, std::size_t first = 0);
/// A step of length 1 for "up", "left", "down" or "right".
[[nodiscard]] std::optional<ImVec2> stepOf(const std::string& direction);
[[nodiscard]] ImU32 colourOf(video::Rgb rgb);
/// The colour of one of a timer's `phaseNames`.
[[nodiscard]] ImU32 phaseColour(const debug::Reading& timer, const std::string& name);

}  // namespace nova::web
