#pragma once

#include <cstdint>

#include "console/console.h"

namespace nova::debug {

/// The work that one call may still do, in units of Vm::effort(). It is counted and never timed, so
/// every computer breaks off at the same place.
class Allowance {
public:
    /// For running frames in one tick. The slowest statements take over 0.1 s to spend it.
    static constexpr std::int32_t kTick = 1'000'000;
    /// For extending the predicted paths, each time that they are drawn.
    static constexpr std::int32_t kLookAhead = 500'000;
    /// For one reading of all the probes, or of all the watches.
    static constexpr std::int32_t kReading = 200'000;

    explicit Allowance(std::int32_t effort) : left_(effort) {}

    void spend(std::int64_t effort) { left_ -= effort; }
    [[nodiscard]] bool isSpent() const { return left_ <= 0; }

    /// Runs a frame that has begun. True once only Console::finishFrame() is left to do. It always
    /// makes some headway, and may overspend a little.
    [[nodiscard]] bool runFrame(Console& console);

private:
    std::int64_t left_;
};

}  // namespace nova::debug
