#include "host/inquest_reply.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <initializer_list>
#include <optional>
#include <ranges>

#include "debug/game_probes.h"
#include "lang/text.h"

namespace nova::host {
namespace {

using debug::Reading;

/// No actor goes further in a frame. It has left at one edge and come in at another.
constexpr int kLongestStep = 32;

Reading listOf(std::initializer_list<int> numbers) {
    Reading list{.kind = Reading::Kind::List};
    for (const int number : numbers) list.items.push_back(Reading::ofNumber(number));
    return list;
}

/// A list of unbroken lines, each a list of points.
Reading linesOf(const Inquest::Trail& trail) {
    Reading lines{.kind = Reading::Kind::List};
    const search::Point* last = nullptr;
    for (const search::Point& point : trail) {
        if (last != nullptr && point == *last) continue;
        if (last == nullptr ||
            std::abs(point.x - last->x) + std::abs(point.y - last->y) > kLongestStep) {
            lines.items.push_back(listOf({}));
        }
        lines.items.back().items.push_back(listOf({point.x, point.y}));
        last = &point;
    }
    return lines;
}

/// Whether the player has had nothing to do since the latest death.
bool isDeathFresh(const Host& host) {
    for (const debug::Mark& mark : std::views::reverse(host.session().marks())) {
        if (mark.kind == debug::Mark::Kind::Phase && mark.frame <= host.console().frame())
            return mark.to == debug::phase::kDying || mark.to == debug::phase::kOver;
    }
    return false;
}

}  // namespace

void addInquestStatus(Reading& status, const Host& host) {
    constexpr std::array kStages{"searching", "answered", "watching"};
    constexpr std::array kTryStages{"", "waiting", "running", "over"};
    if (const std::optional<search::Death> death = host.latestDeath()) {
        Reading& object = status.member("death");
        object.set("frame", Reading::ofNumber(death->frame));
        object.set("isFresh", Reading::ofFlag(isDeathFresh(host)));
    }
    if (const Inquest* inquest = host.inquest())
        status.set("inquest", Reading::ofText(kStages[static_cast<std::size_t>(inquest->stage())]));
    if (const Host::EscapeTryStage stage = host.escapeTryStage();
        stage != Host::EscapeTryStage::None)
        status.set("escapeTry", Reading::ofText(kTryStages[static_cast<std::size_t>(stage)]));
}

std::string findingsReply(const Inquest& inquest) {
    const search::EscapeSearch& search = inquest.search();
    const debug::Catch caught = debug::Catch::of(search.probesAtDeath());
    const video::Video& video = inquest.shown().video();
    const std::uint32_t death = search.past().deathFrame();

    Reading object;
    object.set("catcher", Reading::ofText(caught.title));
    object.set("reason", Reading::ofText(caught.reason));
    object.set("isCertain", Reading::ofFlag(search.isCertain()));
    object.set("framesSearched", Reading::ofNumber(death - search.past().firstFrame()));
    if (const std::optional<search::Escape>& escape = search.escape()) {
        std::string move(search::nameOf(escape->move));
        std::ranges::transform(move, move.begin(), toLower);
        Reading& chance = object.member("lastChance");
        chance.set("framesBefore", Reading::ofNumber(death - escape->partingFrame));
        chance.set("move", Reading::ofText(move));
    }
    object.set("screen", listOf({video.screen().width, video.screen().height}));
    object.set("wayTaken", linesOf(inquest.wayTaken()));
    object.set("wayOut", linesOf(inquest.wayOut()));
    object.set("catchersWay", linesOf(inquest.catchersWay()));
    const Reading& colour = search.probesAtDeath()["actors"][caught.actor]["colour"];
    if (!colour.isNull()) {
        const auto [red, green, blue] = video.palette().get(search::wholeOf(colour.number));
        object.set("catchersColour", listOf({red, green, blue}));
    }
    return object.toJson();
}

}  // namespace nova::host
