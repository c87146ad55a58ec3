#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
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

    /// What is wrong with the probes' text, and what went wrong in the latest reading: one for a
    /// line.
    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }
    /// Those of them that no earlier call has given.
    [[nodiscard]] std::vector<Diagnostic> takeWarnings();

    /// What the latest reading took, in units of Vm::effort().
    [[nodiscard]] std::int64_t effort() const { return effort_; }

    /// Compiles the probes, unless they are this program's already. read() does it by itself.
    void prepare(const std::shared_ptr<const Program>& program);
    /// Narrows later readings to some of the prepared probes. It can be done again and again.
    void choose(const std::function<bool(const std::vector<std::string>& path)>& isChosen);

private:
    struct Probe {
        ProbeText text;
        std::vector<Query> values;
        std::optional<Query> condition;
        bool isChosen = true;
    };

    [[nodiscard]] Vm::Answer evaluate(Console& copy, const Probe& probe, const Query& query);
    [[nodiscard]] Reading valueOf(Console& copy, const Probe& probe, const Query& query);
    [[nodiscard]] Reading elementsOf(Console& copy, const Probe& probe);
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
    std::size_t lastingWarnings_ = 0;  // those about the text, which come first
    std::set<std::pair<std::string, std::uint32_t>> takenLines_;
};

}  // namespace nova::debug
