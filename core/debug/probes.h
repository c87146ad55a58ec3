#pragma once

#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "console/console.h"
#include "debug/probe_syntax.h"
#include "debug/reading.h"

namespace nova::debug {

/// Reads the probes that a console's program declares. It works on a copy of the console, so it
/// cannot change a run.
class ProbeReader {
public:
    /// The frame's number, and the values, actors, timers and counters; the board too, if declared.
    [[nodiscard]] Reading read(const Console& console);

    /// What has been found wrong since the last call. Each probe is warned of once.
    [[nodiscard]] std::vector<Diagnostic> takeWarnings() { return std::exchange(warnings_, {}); }

    /// Compiles the probes, unless they are this program's already. read() does it by itself.
    void prepare(const std::shared_ptr<const Program>& program);

private:
    struct Probe {
        ProbeText text;
        std::vector<Query> values;
        std::optional<Query> condition;
    };

    [[nodiscard]] Vm::Answer evaluate(const Probe& probe, const Query& query);
    [[nodiscard]] Reading valueOf(const Probe& probe, const Query& query);
    void warn(const ProbeProblem& problem);

    std::shared_ptr<const Program> program_;
    std::shared_ptr<const Program> extended_;  // with the probes' code
    std::vector<Probe> probes_;
    std::unique_ptr<Console> copy_;
    std::vector<Diagnostic> warnings_;
    std::set<std::pair<std::uint32_t, std::uint32_t>> warnedLines_;
};

}  // namespace nova::debug
