#include "lab/autoplayer.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "console/save/checksum.h"
#include "console/save/replay.h"
#include "console/save/save.h"
#include "debug/game_probes.h"
#include "debug/trouble.h"

namespace nova::lab {
namespace {

// Bounds on what a probe may claim, so that no sum or table of the results can overflow.
constexpr double kHighestScore = 1e15;
constexpr double kFarthestTile = 1000;

bool isNeeded(const debug::ProbePath& path) {
    const auto isAnyOf = [](const std::string& name, std::initializer_list<std::string_view> all) {
        return std::ranges::find(all, name) != all.end();
    };
    if (path[0] == "values")
        return isAnyOf(path[1], {"autoplay", "phase", "score", "level", "caughtBy"});
    if (path[0] == "actors")
        return path.size() == 2 || isAnyOf(path[2], {"player", "tile", "label"});
    return path[0] == "board" && (path.size() == 1 || path[1] == "map");
}

bool isSame(const Vm::Answer& first, const Vm::Answer& second) {
    const auto* text = std::get_if<std::string>(&first);
    const auto* otherText = std::get_if<std::string>(&second);
    if (text != nullptr && otherText != nullptr) return *text == *otherText;
    return first.index() == second.index() && numberIn(first) == numberIn(second);
}

/// Only a player that the game has marked counts. The lab does not read the probes by which
/// playerOf() would guess at one.
std::optional<Tile> placeOfDeath(const Reading& probes) {
    const auto bounded = [](const Reading& coordinate) {
        return static_cast<int>(std::clamp(coordinate.number, -kFarthestTile, kFarthestTile));
    };
    const Reading& player = debug::playerOf(probes);
    const Reading& tile = player["tile"];
    if (player["player"].number != 1 || tile.at(1).isNull()) return std::nullopt;
    return Tile{bounded(tile.at(0)), bounded(tile.at(1))};
}

Maze mazeIn(const Reading& map) {
    Maze maze;
    for (const Reading& row : map.items) {
        std::ranges::replace_if(
            maze.emplace_back(row.text), [](char tile) { return tile == '.' || tile == 'o'; }, '_');
    }
    return maze;
}

/// What has stopped the program, or keeps it from getting on.
std::optional<Diagnostic> faultIn(const Console& console, const debug::TroubleWatch& watch) {
    if (watch.trouble()) return watch.trouble()->diagnostic;
    if (console.status() == Console::Status::Running) return std::nullopt;
    const Program& program = *console.vm().program();
    const Location at = console.vm().statement().at;
    const bool isAsking = console.status() == Console::Status::AwaitingLine;
    return program.files[at.file].diagnose(
        Severity::Error, at, isAsking ? "The program waits for INPUT" : "The program has stopped",
        "A game in the lab must run by itself until values.phase is \"over\".");
}

}  // namespace

Autoplayer::Autoplayer(Entrant entrant, const Terms& terms)
    : entrant_(std::move(entrant)), terms_(terms), probes_(isNeeded) {
    probes_.prepare(entrant_.compilation().program);
    for (const auto& line : probes_.compiled().declarationsOf({"values", "phase"})) {
        phaseQueries_.insert(phaseQueries_.end(), line.values.begin(), line.values.end());
        if (line.condition) phaseQueries_.push_back(*line.condition);
    }
    phaseAnswers_.resize(phaseQueries_.size());
}

Game Autoplayer::play(std::uint32_t seed) {
    const auto console = std::make_unique<Console>(probes_.compiled().program, optionsFor(seed));
    const Input nothing;
    debug::TroubleWatch watch;
    Game game{.seed = seed, .level = terms_.level, .ending = Game::Ending::Frames};
    bool hasStarted = false;
    std::string phase;

    while (game.ending == Game::Ending::Frames && game.frames < terms_.mostFrames) {
        console->step(nothing);
        game.frames = console->frame();
        watch.observe(*console);
        game.fault = faultIn(*console, watch);
        const bool isLast = game.fault || game.frames == terms_.mostFrames;
        if (!hasPhaseChanged(*console) && hasStarted && !isLast) continue;

        const Reading probes = probes_.read(*console);
        const Reading& values = probes["values"];
        hasStarted = hasStarted || values["autoplay"].number == 1;
        if (hasStarted) {
            game.fingerprint = save::crc32(std::to_string(game.fingerprint) + probes.toJson());
            game.score = std::clamp(values["score"].number, -kHighestScore, kHighestScore);
            if (values["level"].kind == Reading::Kind::Number) {
                game.level = static_cast<int>(
                    std::clamp<double>(values["level"].number, 0, Game::kHighestLevel));
            }
            const std::string before = std::exchange(phase, debug::phaseOf(probes));
            if (phase == debug::phase::kDying && before != phase &&
                game.deaths.size() < Game::kMostDeaths)
                game.deaths.push_back(deathIn(probes, game.level));
            if (phase == debug::phase::kPlay && terms_.level > 1 && game.level < terms_.level &&
                !game.fault) {
                game.fault =
                    faultOfGame("The game has no level " + std::to_string(terms_.level),
                                "It began at level " + std::to_string(game.level) + " instead.");
            }
        } else if (!game.fault && game.frames == kFramesToStart) {
            game.fault = faultOfGame("The game did not start to play itself",
                                     "RECALL(\"autoplay\") was " + std::to_string(terms_.level) +
                                         ", but the probe values.autoplay did not become 1.");
        }
        if (phase == debug::phase::kOver && !console->fault()) {
            game.ending = Game::Ending::Over;
            game.fault.reset();
        } else if (game.fault) {
            game.ending = Game::Ending::Error;
            game.fault->severity = Severity::Error;
            entrant_.attribute(*game.fault);
        }
    }
    return game;
}

std::string Autoplayer::replay(std::uint32_t seed, std::uint32_t frames) const {
    // It is played again, since a console that holds the probes' code cannot be saved.
    const auto end = std::make_unique<Console>(entrant_.compilation().program, optionsFor(seed));
    const auto replay = std::make_unique<save::Replay>(save::Replay{.start = *end});
    while (end->frame() < frames) end->step();
    replay->recording = {.lastFrame = frames, .endChecksum = save::stateChecksum(*end)};
    return save::writeReplay(*replay);
}

ConsoleOptions Autoplayer::optionsFor(std::uint32_t seed) const {
    return {.seed = seed, .stored = {{"autoplay", terms_.level}}};
}

bool Autoplayer::hasPhaseChanged(Console& console) {
    bool hasChanged = false;
    for (std::size_t i = 0; i < phaseQueries_.size(); ++i) {
        Vm::Answer answer = console.evaluate(phaseQueries_[i]);
        if (isSame(answer, phaseAnswers_[i])) continue;
        phaseAnswers_[i] = std::move(answer);
        hasChanged = true;
    }
    return hasChanged;
}

Death Autoplayer::deathIn(const Reading& probes, int level) {
    Maze maze = mazeIn(probes["board"]["map"]);
    if (!latestMaze_ || maze != *latestMaze_) latestMaze_ = std::make_shared<Maze>(std::move(maze));
    debug::Catch caught = debug::Catch::of(probes);
    return {.frame = static_cast<std::uint32_t>(probes["frame"].number),
            .level = level,
            .tile = placeOfDeath(probes),
            .caughtBy = std::move(caught.actor),
            .label = std::move(caught.title),
            .maze = latestMaze_};
}

Diagnostic Autoplayer::faultOfGame(std::string message, std::string hint) const {
    return {.message = std::move(message),
            .hint = std::move(hint),
            .file = entrant_.compilation().program->files.front().name()};
}

}  // namespace nova::lab
