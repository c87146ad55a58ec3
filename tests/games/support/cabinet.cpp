#include "games/support/cabinet.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

#include "audio/synth.h"
#include "video/compositor.h"

namespace nova::test {
namespace {

constexpr int kMazeTop = 24;  // pixels
constexpr int kMazeBottom = 272;

/// Looks for the letters' shapes in any one colour, with no other pixel of it between them.
std::optional<Point> findDrawn(const video::Video& video, std::string_view text) {
    constexpr int kLetterSize = 8;
    const int width = kLetterSize * static_cast<int>(text.size());
    const auto model = std::make_unique<video::Bitmap>(video.bitmap());
    model->clear();
    model->text(0, 0, 1, text, 1, std::nullopt);
    std::vector<Point> inked;
    std::vector<Point> blank;
    for (int i = 0; i < width * kLetterSize; ++i) {
        const Point pixel{i / kLetterSize, i % kLetterSize};
        (model->at(pixel.x, pixel.y) != 0 ? inked : blank).push_back(pixel);
    }
    for (int y = 0; y + kLetterSize <= video.screen().height; ++y) {
        for (int x = 0; x + width <= video.screen().width; ++x) {
            const auto colourOf = [&](Point pixel) {
                return video.bitmap().at(x + pixel.x, y + pixel.y);
            };
            const auto isInk = [&, ink = colourOf(inked.at(0))](Point pixel) {
                return colourOf(pixel) == ink;
            };
            if (std::ranges::none_of(blank, isInk) && std::ranges::all_of(inked, isInk))
                return Point{x + (width / 2), y + (kLetterSize / 2)};
        }
    }
    return std::nullopt;
}

/// The expressions for an actor's pixel, tile, heading and state.
using ActorNames = std::array<std::string, 6>;

ActorNames novaGhost(int who) {
    const std::string index = "(" + std::to_string(who + 1) + ")";
    return {"GX" + index, "GY" + index, "GT" + index, "GU" + index, "GD" + index, "GS" + index};
}

ActorNames engineActor(const std::string& record, const std::string& state) {
    return {record + ".at.x",   record + ".at.y",    record + ".tile.x",
            record + ".tile.y", record + ".heading", state};
}

ActorNames engineGhost(int who) {
    const std::string record = "ghosts(" + std::to_string(who) + ")";
    return engineActor(record, "StateOf(" + record + ")");
}

Actor actorNamed(Cabinet& game, const ActorNames& names) {
    const auto& [x, y, column, row, way, state] = names;
    return {.pixel = {game.get(x), game.get(y)},
            .tile = {game.get(column), game.get(row)},
            .way = static_cast<Way>(game.get(way)),
            .state = static_cast<State>(game.get(state))};
}

std::shared_ptr<const Program> compileEdited(Game game, const std::vector<Edit>& edits) {
    std::map<std::string, int> uses;
    const FileReader readEdited = [&](const std::string& path) {
        std::string source = readProjectFile(path);
        for (const auto& [from, to] : edits) {
            for (std::size_t at = 0; (at = source.find(from, at)) < source.size();
                 at += to.size()) {
                source.replace(at, from.size(), to);
                ++uses[from];
            }
        }
        return source;
    };
    const std::string path = "basic/" + nameOf(game) + ".bas";
    const Compilation compiled = compileProgram(path, readEdited(path).value(), readEdited);
    for (const Edit& edit : edits) REQUIRE_MESSAGE(uses[edit.from] == 1, edit.from);
    REQUIRE_MESSAGE(compiled.program != nullptr, reportOf(compiled.diagnostics));
    if (edits.empty()) CHECK(reportOf(compiled.diagnostics) == "");
    return compiled.program;
}

}  // namespace

std::string nameOf(Game game) {
    return std::array{"pacman", "arcade", "dash", "labyrinth"}.at(static_cast<int>(game));
}

std::shared_ptr<Cabinet::Compiled> Cabinet::compile(Game game, const std::vector<Edit>& edits) {
    static std::map<Game, std::shared_ptr<Compiled>> unedited;
    if (edits.empty() && unedited.contains(game)) return unedited.at(game);
    auto compiled = std::make_shared<Compiled>(Compiled{.program = compileEdited(game, edits)});
    if (edits.empty()) unedited[game] = compiled;
    return compiled;
}

Cabinet::Cabinet(Game game, const StoredNumbers& stored, const std::vector<Edit>& edits)
    : Cabinet(compile(game, edits), game, stored) {}

Cabinet::Cabinet(std::shared_ptr<Compiled> compiled, Game game, const StoredNumbers& stored)
    : Machine(Console(compiled->program, {.stored = stored})),
      game_(game),
      compiled_(std::move(compiled)) {
    run(game == Game::Labyrinth ? 2 : 1);
}

Cabinet Cabinet::inPlay(Game game, const StoredNumbers& stored) {
    Cabinet cabinet(game, stored);
    cabinet.start();
    return cabinet;
}

void Cabinet::start() {
    if (game_ == Game::Nova) run(4);  // it takes some frames to make its art
    tap(button::kStart);
    runUntilPhase("play");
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
    return runUntil([&] { return phase() == wanted; }, mostFrames);
}

int Cabinet::framesUntil(const std::string& condition, int mostFrames, const Input& input) {
    INFO("waiting for ", condition);
    return runUntil([&] { return is(condition); }, mostFrames, input);
}

std::string Cabinet::film(const std::function<std::string()>& look, const Input& input) {
    constexpr int kLongestShot = 5000;
    std::string story;
    for (std::string shot = look(); !shot.empty(); shot = look()) {
        const int frames = runUntil([&] { return look() != shot; }, kLongestShot, input);
        story += (story.empty() ? "" : ", ") + shot + " " + std::to_string(frames);
        REQUIRE_MESSAGE(story.size() < kLongestShot, "no end to ", story);
    }
    return story;
}

Vm::Answer Cabinet::evaluate(const std::string& text, bool isEdit) {
    auto& known = isEdit ? compiled_->edits : compiled_->queries;
    auto found = known.find(text);
    if (found == known.end()) {
        auto extended = std::make_shared<Program>(*compiled_->program);
        const Query query = isEdit ? appendEdit(*extended, text) : appendQuery(*extended, text);
        found = known.emplace(text, query).first;
        compiled_->program = std::move(extended);
    }
    if (console().vm().program() != compiled_->program) console().adopt(compiled_->program);
    Vm::Answer answer = console().evaluate(found->second);
    if (const Fault* fault = std::get_if<Fault>(&answer)) FAIL(text, ": ", fault->hint);
    return answer;
}

int Cabinet::get(const std::string& expression) {
    return static_cast<int>(std::get<float>(evaluate(expression, false)));
}

std::string Cabinet::phase() {
    if (game_ == Game::Nova) return std::get<std::string>(evaluate("PHASE$", false));
    constexpr std::array kNames{"title",   "title",   "ready", "play", "dying",
                                "cleared", "cleared", "over",  "demo"};
    return kNames.at(get("ShownPhase"));
}

Actor Cabinet::seePlayer() {
    static const ActorNames kInNova{"PX", "PY", "PT", "PU", "PD", "0"};
    static const ActorNames kInEngine = engineActor("pacman", "0");
    return actorNamed(*this, game_ == Game::Nova ? kInNova : kInEngine);
}

Actor Cabinet::seeGhost(int who) {
    static const std::array kInNova{novaGhost(0), novaGhost(1), novaGhost(2), novaGhost(3)};
    static const std::array kInEngine{engineGhost(0), engineGhost(1), engineGhost(2),
                                      engineGhost(3)};
    return actorNamed(*this, (game_ == Game::Nova ? kInNova : kInEngine).at(who));
}

int Cabinet::value(std::string_view name) const {
    return static_cast<int>(probes()["values"][name].number);
}

debug::Reading Cabinet::actor(std::string_view name) const {
    return probes()["actors"][name];
}

std::optional<Point> Cabinet::find(std::string_view text) const {
    const video::Screen& screen = video().screen();
    const int length = static_cast<int>(text.size());
    for (int index = 0; index < screen.rows; ++index) {
        const std::size_t column = row(index).find(text);
        if (column == std::string::npos) continue;
        return Point{((2 * static_cast<int>(column)) + length) * screen.width / screen.columns / 2,
                     ((2 * index) + 1) * screen.height / screen.rows / 2};
    }
    return findDrawn(video(), text);
}

int Cabinet::pixelsOf(const std::string& ink) const {
    const video::Rgb wanted = video().palette().shown(static_cast<int>(number(ink)));
    video::Picture picture;
    video::compose(video(), picture);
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

}  // namespace nova::test
