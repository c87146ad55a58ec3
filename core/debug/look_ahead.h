#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "debug/probes.h"

namespace nova::debug {

/// Where the actors will be: a copy of the console, run ahead with one input held.
class LookAhead {
public:
    static constexpr std::size_t kFrames = 180;

    struct Point {
        float x = 0;
        float y = 0;

        bool operator==(const Point&) const = default;
    };

    LookAhead();

    /// Brings the prediction up to date, spending Allowance::kLookAhead at most. While the
    /// console does as predicted, that is one more frame.
    void update(const Console& present, const Input& held);
    /// Tells it the input of a frame that the console has just run.
    void noteFrame(Input input);
    /// For when the console has changed in any other way.
    void forget();

    /// An actor's `pos` in each of the next frames. It ends early where `values.phase` changes,
    /// since a death or a new level moves everyone, or while a heavy program is still being run
    /// ahead.
    [[nodiscard]] std::vector<Point> pathOf(const std::string& actor) const;

private:
    ProbeReader positions_;
    std::unique_ptr<Console> ahead_;
    bool isMidFrame_ = false;
    Input held_;
    std::string phase_;
    std::deque<Reading> frames_;
};

}  // namespace nova::debug
