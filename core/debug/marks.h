#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>

#include "debug/probes.h"

namespace nova::debug {

/// A moment worth finding again: a probe that names a state has changed.
struct Mark {
    enum class Kind : std::uint8_t {
        Phase,  // values.phase
        Timer,  // timers.NAME.state
        Actor,  // actors.NAME.state
    };

    std::uint32_t frame = 0;
    Kind kind = Kind::Phase;
    std::string subject;  // the timer's or actor's name
    std::string from;
    std::string to;
};

/// Finds the marks of a timeline as it is recorded.
class MarkLog {
public:
    static constexpr std::size_t kMostMarks = 4096;

    MarkLog();

    /// Makes `console` the latest frame, forgetting the marks after it.
    void continueFrom(const Console& console);
    /// Takes the next frame.
    void observe(const Console& console);
    /// What the latest frame took to observe, in units of Vm::effort().
    [[nodiscard]] std::int64_t effort() const { return states_.effort(); }
    void dropBefore(std::uint32_t frame);

    /// In order of time.
    [[nodiscard]] const std::deque<Mark>& marks() const { return marks_; }

private:
    ProbeReader states_;
    Reading latest_;
    std::deque<Mark> marks_;
};

}  // namespace nova::debug
