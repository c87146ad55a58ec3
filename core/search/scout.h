#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "console/console.h"
#include "debug/compiled_probes.h"
#include "debug/reading.h"
#include "search/maze.h"
#include "search/moves.h"

namespace nova::search {

/// Runs one frame, and gives what that took, in units of Vm::effort().
std::int64_t playFrame(Console& console, const Input& input);

/// Runs copies of one game's console, watches them, and counts the work. A search asks the same few
/// questions after every frame, so this answers them without building a debug::Reading.
class Scout {
public:
    struct Player {
        Point tile;
        Move heading = kNoMove;
    };

    /// `probes` are those of `sample`, and say which actors the game has, and which maze.
    Scout(const Console& sample, const debug::Reading& probes);

    /// A copy that can answer the scout's questions. The methods below take only such copies.
    [[nodiscard]] std::unique_ptr<Console> copyOf(const Console& console);
    void step(Console& copy, const Input& input) { effort_ += playFrame(copy, input); }

    [[nodiscard]] std::string phaseOf(Console& copy);
    [[nodiscard]] bool isAlive(Console& copy);
    [[nodiscard]] bool isPaused(Console& copy);
    /// The game's `values.promise`, or else its score.
    [[nodiscard]] double promiseOf(Console& copy);
    [[nodiscard]] double stageOf(Console& copy);
    [[nodiscard]] Player findPlayer(Console& copy);
    /// Equal for consoles that look alike: the actors have the same directions and states, and
    /// their places agree to within `blur` pixels. A blur of 1 asks for the same score too.
    [[nodiscard]] std::uint64_t fingerprintOf(Console& copy, int blur);

    [[nodiscard]] Input inputFor(Move move, const Input& before) const {
        return holding(move, before, isSecondPlayer_);
    }
    [[nodiscard]] const Maze& maze() const { return maze_; }
    /// All that it has done, in units of Vm::effort(). It is counted and never timed, so every
    /// computer gives the same answer.
    [[nodiscard]] std::int64_t effort() const { return effort_; }

private:
    /// The declarations of one path.
    using Probe = std::vector<debug::CompiledProbe>;

    /// The one that gives the path its value now, or null if it has none.
    [[nodiscard]] const debug::CompiledProbe* choose(Console& copy, const Probe& probe);
    [[nodiscard]] Vm::Answer evaluate(Console& copy, const Query& query);
    [[nodiscard]] std::optional<double> numberOf(Console& copy, const Probe& probe,
                                                 std::size_t index = 0);
    [[nodiscard]] std::optional<double> elementOf(Console& copy, const debug::CompiledProbe& probe,
                                                  std::size_t index);
    [[nodiscard]] std::string textOf(Console& copy, const Probe& probe);

    std::shared_ptr<const Program> extended_;  // with the probes' code
    Maze maze_;
    bool isSecondPlayer_;
    Probe phase_, paused_, score_, promise_, stage_, playerTile_, playerHeading_;
    std::vector<Probe> places_;
    std::vector<Probe> traits_;  // each actor's `dir` and `state`
    std::int64_t effortOfCopy_;
    std::int64_t effort_ = 0;
};

}  // namespace nova::search
