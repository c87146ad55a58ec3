#include "overlay/scene.h"

#include "overlay/wording.h"

namespace nova::web {
namespace {

using debug::Reading;

/// A probe can hold any number. Nothing this far away is on a screen.
constexpr double kFarthest = 10'000;

}  // namespace

void Scene::update(debug::Session& session) {
    probes_ = session.probes();
    palette_ = session.console().video().palette();
    const std::uint32_t frame = session.console().frame();
    choices_.follow(session);

    actors_.clear();
    for (const Reading& probes : probes_["actors"].items) {
        if (probes["hidden"].number != 0) continue;
        Actor& actor = actors_.emplace_back();
        actor.name = probes.name;
        actor.title = titleOfActor(probes);
        actor.colour = colourOf(probes.name, colour::series(actors_.size() - 1));
        actor.probes = probes;
        const debug::ChoiceLog::Choice& choice = choices_.of(actor.name);
        actor.decision = choice.decision;
        actor.decisionAge = frame - std::min(choice.frame, frame);
    }
}

const Actor* Scene::actor(const std::string& name) const {
    const auto found = std::ranges::find(actors_, name, &Actor::name);
    return found == actors_.end() ? nullptr : &*found;
}

ImU32 Scene::colourOf(const std::string& name, ImU32 otherwise) const {
    const Reading& index = probes_["actors"][name]["colour"];
    if (index.kind != Reading::Kind::Number) return otherwise;
    const auto entry = static_cast<int>(std::clamp(index.number, 0.0, kFarthest));
    return colour::legible(web::colourOf(palette_.get(entry)));
}

std::string titleOfActor(const Reading& probes) {
    return probes["label"].text.empty() ? titleOf(probes.name) : probes["label"].text;
}

std::optional<ImVec2> pointOf(const Reading& list, std::size_t first) {
    const Reading& x = list.at(first);
    const Reading& y = list.at(first + 1);
    if (x.kind != Reading::Kind::Number || y.kind != Reading::Kind::Number) return std::nullopt;
    return ImVec2(static_cast<float>(std::clamp(x.number, -kFarthest, kFarthest)),
                  static_cast<float>(std::clamp(y.number, -kFarthest, kFarthest)));
}

std::optional<ImVec2> stepOf(const std::string& direction) {
    if (direction == "up") return ImVec2(0, -1);
    if (direction == "left") return ImVec2(-1, 0);
    if (direction == "down") return ImVec2(0, 1);
    if (direction == "right") return ImVec2(1, 0);
    return std::nullopt;
}

ImU32 colourOf(video::Rgb rgb) {
    return IM_COL32(rgb.red, rgb.green, rgb.blue, 255);
}

ImU32 phaseColour(const Reading& timer, const std::string& name) {
    const std::vector<Reading>& names = timer["phaseNames"].items;
    const auto found = std::ranges::find(names, name, &Reading::text);
    return colour::series(static_cast<std::size_t>(found - names.begin()));
}

}  // namespace nova::web
