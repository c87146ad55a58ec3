#include "search/route.h"

#include <string>

#include "debug/game_probes.h"
#include "debug/probes.h"

namespace nova::search {
namespace {

using debug::Reading;

int checksumOf(const Reading& map) {
    int sum = 0;
    for (const Reading& row : map.items) {
        for (const char letter : row.text)
            sum = (31 * sum + static_cast<std::uint8_t>(letter)) % 65521;
    }
    return sum;
}

Route::Turn turnOf(const Reading& probes, std::uint32_t frame) {
    const Reading& player = debug::playerOf(probes);
    double placeSum = 0;
    for (const Reading& actor : probes["actors"].items)
        placeSum += actor["pos"].at(0).number + actor["pos"].at(1).number;
    return {.frame = frame,
            .tile = pointOf(player["tile"]),
            .heading = moveNamed(player["dir"].text),
            .placeSum = wholeOf(placeSum)};
}

}  // namespace

std::optional<Route> traceRoute(Console console, const InputLog& inputs, std::uint32_t lastFrame) {
    debug::ProbeReader reader;
    Route route;
    std::optional<Route::Turn> latest;
    while (console.frame() < lastFrame) {
        console.step(inputs.at(console.frame() + 1));
        const Reading probes = reader.readInPlace(console);
        const std::string& now = debug::phaseOf(probes);
        if (now == debug::phase::kPlay && !latest) {
            route.level = wholeOf(probes["values"]["level"].number);
            route.mapChecksum = checksumOf(probes["board"]["map"]);
            latest = turnOf(probes, 0);
        } else if (now == debug::phase::kPlay) {
            const Route::Turn turn = turnOf(probes, latest->frame + 1);
            if (turn.heading != latest->heading) route.turns.push_back(turn);
            latest = turn;
        } else if (latest) {
            route.turns.push_back(*latest);
            return now == debug::phase::kCleared ? std::optional(route) : std::nullopt;
        }
    }
    return std::nullopt;
}

}  // namespace nova::search
