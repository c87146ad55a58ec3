#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "console/console.h"
#include "debug/allowance.h"
#include "debug/compiled_probes.h"
#include "debug/reading.h"

namespace nova::debug {

/// Reads the probes that a console's program declares. It works on a copy of the console, so it
/// cannot change a run. The probes of one reading share Allowance::kReading.
class ProbeReader {
public:
    ProbeReader() = default;
    /// Reads only some probes, which is quicker.
    explicit ProbeReader(ProbeFilter isWanted) : isWanted_(isWanted) {}

    /// The frame's number, and the values, actors, timers and counters; the board too, if declared.
    [[nodiscard]] Reading read(const Console& console);

    /// Like read(), but quicker, for a console that is a copy already. That console goes on with
    /// compiled().program, so it must not be saved afterwards.
    [[nodiscard]] Reading readInPlace(Console& copy);

    /// What is wrong with the probes' text, and what went wrong in the latest reading. There is
    /// at most one warning for each line.
    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }
    /// The warnings that no earlier call of this has given.
    [[nodiscard]] std::vector<Diagnostic> takeWarnings();

    /// What the latest reading took, in units of Vm::effort().
    [[nodiscard]] std::int64_t effort() const { return effort_; }

    /// Compiles the probes, unless they are this program's already. read() does it by itself.
    void prepare(const std::shared_ptr<const Program>& program);
    [[nodiscard]] const CompiledProbes& compiled() const { return compiled_; }
    /// Narrows later readings to some of the prepared probes. It can be done again and again.
    void choose(const std::function<bool(const ProbePath& path)>& isChosen);

private:
    [[nodiscard]] Vm::Answer evaluate(Console& copy, const CompiledProbe& probe,
                                      const Query& query);
    [[nodiscard]] Reading valueOf(Console& copy, const CompiledProbe& probe);
    [[nodiscard]] Reading elementsOf(Console& copy, const CompiledProbe& probe);
    void spend(std::int64_t effort);
    void warnOfAllowance(Location at);
    void warn(const ProbeProblem& problem);

    ProbeFilter isWanted_ = nullptr;
    std::shared_ptr<const Program> program_;
    CompiledProbes compiled_;
    std::vector<const CompiledProbe*> chosen_;  // in the order declared
    std::unique_ptr<Console> copy_;
    Allowance allowance_{0};  // of the reading at hand
    std::int64_t effort_ = 0;
    bool hasWarnedOfAllowance_ = false;
    std::vector<Diagnostic> warnings_;
    std::size_t lastingWarnings_ = 0;  // those about the text, which come first
    std::set<std::pair<std::string, std::uint32_t>> takenLines_;
};

}  // namespace nova::debug
