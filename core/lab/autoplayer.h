#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "console/console.h"
#include "debug/probes.h"
#include "lab/entrant.h"
#include "lab/game.h"

namespace nova::lab {

/// What all the games of a trial have in common.
struct Terms {
    static constexpr std::uint32_t kUsualFrames = 216'000;  // an hour of play

    int level = 1;
    std::uint32_t mostFrames = kUsualFrames;
};

/// Lets a game play itself, as docs/make/lab.md sets out. A result depends only on the program,
/// the terms and the seed. One of these serves one thread.
class Autoplayer {
public:
    /// The frames that a game may take to set itself up, before `values.autoplay` must be 1.
    static constexpr std::uint32_t kFramesToStart = 600;

    /// The entrant must have compiled, and its refusal() must be empty.
    Autoplayer(Entrant entrant, const Terms& terms);

    [[nodiscard]] Game play(std::uint32_t seed);
    /// A replay file of that game's first frames.
    [[nodiscard]] std::string replay(std::uint32_t seed, std::uint32_t frames) const;

private:
    [[nodiscard]] ConsoleOptions optionsFor(std::uint32_t seed) const;
    [[nodiscard]] bool hasPhaseChanged(Console& console);
    [[nodiscard]] Death deathIn(const Reading& probes, int level);
    [[nodiscard]] Diagnostic faultOfGame(std::string message, std::string hint) const;

    Entrant entrant_;
    Terms terms_;
    /// The games run on its compiled program. An ordinary frame works out only the expressions of
    /// `values.phase`, and the other probes are read when one of those answers changes.
    debug::ProbeReader probes_;
    std::vector<Query> phaseQueries_;
    std::vector<Vm::Answer> phaseAnswers_;
    std::shared_ptr<const Maze> latestMaze_;  // which the next death most likely shares
};

}  // namespace nova::lab
