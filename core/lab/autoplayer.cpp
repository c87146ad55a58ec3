#include "lab/autoplayer.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "console/save/checksum.h"
#include "console/save/replay.h"
#include "console/save/save.h"
#include "debug/probe_syntax.h"
#include "debug/trouble.h"
#include "lang/extension.h"

namespace nova::lab {
namespace {

using Path = std::vector<std::string>;

// Bounds on what a probe may claim, so that no sum or table of the results can overflow.
constexpr double kHighestScore = 1e15;
constexpr double kFarthestTile = 1000;

bool isNeeded(const Path& path) {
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

std::optional<Tile> tileOfPlayer(const Reading& actors) {
    const auto bounded = [](const Reading& coordinate) {
        return static_cast<int>(std::clamp(coordinate.number, -kFarthestTile, kFarthestTile));
    };
    for (const Reading& actor : actors.items) {
        const Reading& tile = actor["tile"];
        if (actor["player"].number == 1 && !tile.at(1).isNull())
            return Tile{bounded(tile.at(0)), bounded(tile.at(1))};
    }
    return std::nullopt;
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
    auto watched = std::make_shared<Program>(*entrant_.compilation().program);
    std::vector<debug::ProbeProblem> problems;
    for (debug::ProbeText& probe : debug::parseProbes(watched->annotations, problems)) {
        if (probe.path != Path{"values", "phase"}) continue;
        if (probe.condition) probe.expressions.push_back(*probe.condition);
        for (const std::string& expression : probe.expressions)
            phaseQueries_.push_back(appendQuery(*watched, expression));
    }
    phaseAnswers_.resize(phaseQueries_.size());
    watched_ = std::move(watched);
}

Game Autoplayer::play(std::uint32_t seed) {
    const auto console = std::make_unique<Console>(watched_, optionsFor(seed));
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
            const std::string before = std::exchange(phase, values["phase"].text);
            if (phase == "dying" && before != phase && game.deaths.size() < Game::kMostDeaths)
                game.deaths.push_back(deathIn(probes, game.level));
            if (phase == "play" && terms_.level > 1 && game.level < terms_.level && !game.fault) {
                game.fault =
                    faultOfGame("The game has no level " + std::to_string(terms_.level),
                                "It began at level " + std::to_string(game.level) + " instead.");
            }
        } else if (!game.fault && game.frames == kFramesToStart) {
            game.fault = faultOfGame("The game did not start to play itself",
                                     "RECALL(\"autoplay\") was " + std::to_string(terms_.level) +
                                         ", but the probe values.autoplay did not become 1.");
        }
        if (phase == "over" && !console->fault()) {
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
    // It is played again, since a save of the watched program would not be one of the game.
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
    const std::string& catcher = probes["values"]["caughtBy"].text;
    const std::string& label = probes["actors"][catcher]["label"].text;
    return {.frame = static_cast<std::uint32_t>(probes["frame"].number),
            .level = level,
            .tile = tileOfPlayer(probes["actors"]),
            .caughtBy = catcher,
            .label = label.empty() ? catcher : label,
            .maze = latestMaze_};
}

Diagnostic Autoplayer::faultOfGame(std::string message, std::string hint) const {
    return {.message = std::move(message),
            .hint = std::move(hint),
            .file = watched_->files.front().name()};
}

}  // namespace nova::lab
