#include "lab/game.h"

#include <algorithm>

namespace nova::lab {
namespace {

Reading describeDeath(const Death& death) {
    const auto ifKnown = [](const std::string& text) {
        return text.empty() ? Reading() : Reading::ofText(text);
    };
    return objectOf({{"frame", static_cast<double>(death.frame)},
                     {"level", static_cast<double>(death.level)},
                     {"tile", death.tile ? describe(*death.tile) : Reading()},
                     {"caughtBy", ifKnown(death.caughtBy)}});
}

}  // namespace

Reading describe(const Tile& tile) {
    return listOf(tile, Reading::ofNumber);
}

Reading describe(const Maze& maze) {
    return listOf(maze, Reading::ofText);
}

Reading describe(const Game& game) {
    const std::string_view ending = Game::kEndingNames[static_cast<std::size_t>(game.ending)];
    Reading object = objectOf({{"seed", static_cast<double>(game.seed)},
                               {"score", game.score},
                               {"level", static_cast<double>(game.level)},
                               {"frames", static_cast<double>(game.frames)},
                               {"ended", std::string(ending)},
                               {"deaths", listOf(game.deaths, describeDeath)}});
    if (game.fault) object.set("error", Reading::ofDiagnostic(*game.fault));
    return object;
}

Reading pack(const Game& game) {
    Reading object = describe(game);
    object.set("fingerprint", Reading::ofNumber(game.fingerprint));
    std::vector<Reading>& deaths = object.member("deaths").items;
    for (std::size_t i = 0; i < deaths.size(); ++i) {
        const Death& death = game.deaths[i];
        deaths[i].set("label", Reading::ofText(death.label));
        if (i == 0 || death.maze != game.deaths[i - 1].maze)
            deaths[i].set("maze", describe(*death.maze));
    }
    return object;
}

Game unpack(const Reading& packed) {
    const auto ending = std::ranges::find(Game::kEndingNames, packed["ended"].text);
    Game game{.seed = static_cast<std::uint32_t>(packed["seed"].number),
              .score = packed["score"].number,
              .level = static_cast<int>(packed["level"].number),
              .frames = static_cast<std::uint32_t>(packed["frames"].number),
              .ending = static_cast<Game::Ending>(ending - Game::kEndingNames.begin()),
              .fingerprint = static_cast<std::uint32_t>(packed["fingerprint"].number)};
    if (packed.has("error")) game.fault = diagnosticFrom(packed["error"]);
    std::shared_ptr<Maze> maze;
    for (const Reading& death : packed["deaths"].items) {
        if (death.has("maze")) {
            maze = std::make_shared<Maze>();
            for (const Reading& row : death["maze"].items) maze->push_back(row.text);
        }
        const Reading& tile = death["tile"];
        game.deaths.push_back({.frame = static_cast<std::uint32_t>(death["frame"].number),
                               .level = static_cast<int>(death["level"].number),
                               .caughtBy = death["caughtBy"].text,
                               .label = death["label"].text,
                               .maze = maze});
        if (!tile.isNull()) {
            game.deaths.back().tile = {static_cast<int>(tile.at(0).number),
                                       static_cast<int>(tile.at(1).number)};
        }
    }
    return game;
}

}  // namespace nova::lab
