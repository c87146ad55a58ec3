#include "debug/game_probes.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace nova::debug {

const std::string& phaseOf(const Reading& probes) {
    return probes["values"]["phase"].text;
}

const Reading& playerOf(const Reading& probes) {
    const Reading& actors = probes["actors"];
    const std::vector<Reading>& all = actors.items;
    const auto isFirstPlayers = [](const Reading& actor) { return actor["player"].number == 1; };
    const auto isMarked = [](const Reading& actor) { return actor.has("player"); };
    const auto hasNoAim = [](const Reading& actor) {
        return !actor.has("target") && !actor.has("decision");
    };
    auto found = std::ranges::find_if(all, isFirstPlayers);
    if (found == all.end()) found = std::ranges::find_if(all, isMarked);
    if (found == all.end()) found = std::ranges::find_if(all, hasNoAim);
    return actors.at(found - all.begin());
}

Catch Catch::of(const Reading& probes) {
    const std::string& name = probes["values"]["caughtBy"].text;
    const Reading& actor = probes["actors"][name];
    const std::string& label = actor["label"].text;
    return {.actor = name, .title = label.empty() ? name : label, .reason = actor["reason"].text};
}

bool isChoice(const Reading& decision) {
    // A random choice has no scores, but still says which of the four ways were barred.
    const std::size_t scored = decision["exits"].items.size();
    if (scored > 0) return scored > 1;
    return !decision.isNull() && decision["barred"].items.size() < 3;
}

}  // namespace nova::debug
