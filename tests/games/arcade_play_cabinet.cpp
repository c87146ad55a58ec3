#include "games/arcade_play_cabinet.h"

#include "video/compositor.h"

namespace nova::test::arcade_play {
namespace {

constexpr int kRows = 36;
constexpr int kMazeTop = 24;  // pixels
constexpr int kMazeBottom = 272;

/// The game, compiled once, with the questions that are asked most.
struct Compiled {
    std::shared_ptr<Program> program = std::make_shared<Program>(
        *compileOrFail(readProjectFile("basic/arcade.bas"), "basic/arcade.bas"));
    Query phase = appendQuery(*program, "ShownPhase", std::nullopt);
    Query column = appendQuery(*program, "pacman.tile.x", std::nullopt);
    Query row = appendQuery(*program, "pacman.tile.y", std::nullopt);
};

const Compiled& arcade() {
    static const Compiled kCompiled;
    return kCompiled;
}

int answer(Console& console, const Query& query) {
    return static_cast<int>(std::get<float>(console.evaluate(query)));
}

}  // namespace

Cabinet::Cabinet(const StoredNumbers& stored)
    : Machine(Console(arcade().program, {.stored = stored})) {
    step();
}

Cabinet Cabinet::inPlay(const StoredNumbers& stored) {
    Cabinet game(stored);
    game.tap(button::kStart);
    game.runUntilPhase("play");
    return game;
}

void Cabinet::tap(std::uint8_t button) {
    step(holding(button));
    step();
}

int Cabinet::runUntilPhase(std::string_view wanted, int mostFrames) {
    return runUntil([&] { return isInPhase(wanted); }, mostFrames);
}

bool Cabinet::isInPhase(std::string_view wanted) {
    constexpr std::array kNames{"title",   "title",   "ready", "play", "dying",
                                "cleared", "cleared", "over",  "demo"};
    return kNames.at(answer(console(), arcade().phase)) == wanted;
}

Tile Cabinet::tile() {
    return {answer(console(), arcade().column), answer(console(), arcade().row)};
}

int Cabinet::value(std::string_view name) const {
    return static_cast<int>(probes()["values"][name].number);
}

debug::Reading Cabinet::actor(std::string_view name) const {
    return probes()["actors"][name];
}

bool Cabinet::shows(std::string_view text) const {
    for (int index = 0; index < kRows; ++index) {
        if (row(index).find(text) != std::string::npos) return true;
    }
    return false;
}

int Cabinet::pixelsOf(const std::string& ink) const {
    const video::Rgb wanted = console().video().palette().shown(static_cast<int>(number(ink)));
    video::Picture picture;
    video::compose(console().video(), picture);
    int count = 0;
    for (int y = kMazeTop; y < kMazeBottom; ++y) {
        for (int x = 0; x < picture.width; ++x) count += picture.at(x, y) == wanted ? 1 : 0;
    }
    return count;
}

}  // namespace nova::test::arcade_play
