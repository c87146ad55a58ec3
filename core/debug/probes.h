#pragma once

#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "console/console.h"
#include "debug/allowance.h"
#include "debug/probe_syntax.h"
#include "debug/reading.h"

namespace nova::debug {

/// Reads the probes that a console's program declares. It works on a copy of the console, so it
/// cannot change a run. The probes of one reading share Allowance::kReading.
class ProbeReader {
public:
    /// Says whether a probe is wanted, by its path.
    using Filter = bool (*)(const std::vector<std::string>& path);

    ProbeReader() = default;
    /// Reads only some probes, which is quicker.
    explicit ProbeReader(Filter isWanted) : isWanted_(isWanted) {}

    /// The frame's number, and the values, actors, timers and counters; the board too, if declared.
    [[nodiscard]] Reading read(const Console& console);

    /// The same without making a copy, for a console that is one already. It is left running an
    /// extension of its program.
    [[nodiscard]] Reading readInPlace(Console& copy);

    /// What the latest reading took, in units of Vm::effort().
    [[nodiscard]] std::int64_t effort() const { return effort_; }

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

    [[nodiscard]] Vm::Answer evaluate(Console& copy, const Probe& probe, const Query& query);
    [[nodiscard]] Reading valueOf(Console& copy, const Probe& probe, const Query& query);
    void warnOfAllowance(Location at);
    void warn(const ProbeProblem& problem);

    Filter isWanted_ = nullptr;
    std::shared_ptr<const Program> program_;
    std::shared_ptr<const Program> extended_;  // with the probes' code
    std::vector<Probe> probes_;
    std::unique_ptr<Console> copy_;
    Allowance allowance_{0};  // of the reading at hand
    std::int64_t effort_ = 0;
    bool hasWarnedOfAllowance_ = false;
    std::vector<Diagnostic> warnings_;
    std::set<std::pair<std::uint32_t, std::uint32_t>> warnedLines_;
};

}  // namespace nova::debug
