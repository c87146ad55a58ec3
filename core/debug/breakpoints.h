#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "debug/allowance.h"
#include "debug/watches.h"

namespace nova::debug {

/// The reasons for which a frame stops part of the way through.
class Breakpoints {
public:
    struct Stop {
        std::size_t statements = 0;  // to run before stopping
        std::string reason;
        bool isOnlyForNow = false;  // the allowance ran out, and the search must go on from here
    };

    /// A line with no statement stands for the next one that has one.
    void toggleLine(const Program& program, std::uint32_t file, std::uint32_t line);
    [[nodiscard]] bool isOnLine(std::uint32_t file, std::uint32_t line) const {
        return lines_.contains({file, line});
    }
    void clearLines() { lines_.clear(); }
    /// Moves each line to where its statement is in changed code, or drops it with its statement.
    void follow(const Program& before, const Program& after);

    [[nodiscard]] std::vector<Watch>& watches() { return watches_; }
    [[nodiscard]] const std::vector<Watch>& watches() const { return watches_; }
    /// The value of each watch.
    [[nodiscard]] std::vector<Vm::Answer> readWatches(Console copy) {
        return reader_.read(watches_, copy);
    }

    /// Scouts the rest of a begun frame on a copy, so that the real console never runs a watch.
    /// With `isResuming`, the statement at hand has already had its stop. With `stepDepth`, it also
    /// stops at the first later statement that is no deeper in calls than that.
    [[nodiscard]] std::optional<Stop> findStop(const Console& console, bool isResuming,
                                               std::optional<std::size_t> stepDepth,
                                               Allowance& allowance);

private:
    [[nodiscard]] bool isAtBreakpoint(const Vm& vm) const;

    std::set<std::pair<std::uint32_t, std::uint32_t>> lines_;
    std::vector<Watch> watches_;
    WatchReader reader_;
};

}  // namespace nova::debug
