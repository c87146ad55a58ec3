#include "games/arcade_play_cabinet.h"

#include <cmath>
#include <numeric>

#include "audio/synth.h"
#include "video/compositor.h"

namespace nova::test::arcade_play {
namespace {

constexpr int kRows = 36;
constexpr int kMazeTop = 24;  // pixels
constexpr int kMazeBottom = 272;

/// The game, compiled once, with the questions that are asked most.
struct Compiled {
    explicit Compiled(const std::string& path)
        : program(std::make_shared<Program>(*compileOrFail(readProjectFile(path), path))) {}

    std::shared_ptr<Program> program;
    Query phase = appendQuery(*program, "ShownPhase", std::nullopt);
    Query column = appendQuery(*program, "pacman.tile.x", std::nullopt);
    Query row = appendQuery(*program, "pacman.tile.y", std::nullopt);
};

const Compiled& compiled(Game game) {
    static const Compiled kArcade("basic/arcade.bas");
    static const Compiled kDash("basic/dash.bas");
    return game == Game::Arcade ? kArcade : kDash;
}

int answer(Console& console, const Query& query) {
    return static_cast<int>(std::get<float>(console.evaluate(query)));
}

}  // namespace

Cabinet::Cabinet(Game game, const StoredNumbers& stored)
    : Machine(Console(compiled(game).program, {.stored = stored})), game_(game) {
    step();
}

Cabinet Cabinet::inPlay(Game game, const StoredNumbers& stored) {
    Cabinet cabinet(game, stored);
    cabinet.tap(button::kStart);
    cabinet.runUntilPhase("play");
    return cabinet;
}

void Cabinet::tap(std::uint8_t button) {
    step(holding(button));
    step();
}

void Cabinet::runKeeping(StoredNumbers& kept, int frames, const Input& input) {
    for (; frames > 0; --frames) {
        step(input);
        for (const StoreRequest& request : console().storeRequests()) {
            kept[request.name] = request.value;
        }
    }
}

int Cabinet::runUntilPhase(std::string_view wanted, int mostFrames) {
    return runUntil([&] { return isInPhase(wanted); }, mostFrames);
}

bool Cabinet::isInPhase(std::string_view wanted) {
    constexpr std::array kNames{"title",   "title",   "ready", "play", "dying",
                                "cleared", "cleared", "over",  "demo"};
    return kNames.at(answer(console(), compiled(game_).phase)) == wanted;
}

Tile Cabinet::tile() {
    return {answer(console(), compiled(game_).column), answer(console(), compiled(game_).row)};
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

Heard listen(Cabinet& game, int frames) {
    audio::Synth synth(16000);
    synth.restart(game.console().sound());
    std::vector<float> samples;
    for (int frame = 0; frame < frames; ++frame) {
        game.step();
        synth.renderFrame(game.console().sound(), samples);
    }
    int crossings = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (samples[i - 1] < 0 && samples[i] >= 0) ++crossings;
    }
    const double energy = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    return {std::sqrt(energy / static_cast<double>(samples.size())), crossings * 60.0 / frames};
}

}  // namespace nova::test::arcade_play
