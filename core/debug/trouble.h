#pragma once

#include <cstdint>
#include <optional>

#include "console/console.h"

namespace nova::debug {

/// A run-time error, or what looks like an endless loop.
struct Trouble {
    Diagnostic diagnostic;  // a warning for a loop, since it may only be a long computation
    std::uint32_t lastGoodFrame = 0;
};

/// Notices when a run gets into trouble, so that it can go back to just before.
class TroubleWatch {
public:
    /// Frames in a row that spend their whole budget, before that counts as an endless loop.
    static constexpr std::uint32_t kPatience = 60;

    /// Takes each new frame.
    void observe(const Console& console);
    /// Forgets what happened after `frame`.
    void cutAfter(std::uint32_t frame);

    /// The trouble that the latest frame is in.
    [[nodiscard]] const std::optional<Trouble>& trouble() const { return trouble_; }

private:
    std::optional<Trouble> trouble_;
    std::uint32_t busyFrames_ = 0;
    /// Whether the frame before the busy ones spent nearly all its budget. The loop may have begun
    /// in it, since a GET that finds no key gives up some of the budget.
    bool followsHeavyFrame_ = false;
};

}  // namespace nova::debug
