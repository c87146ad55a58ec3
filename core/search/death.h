#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "console/input_log.h"
#include "debug/marks.h"
#include "debug/timeline.h"

namespace nova::search {

/// A change of `values.phase` to `dying`.
struct Death {
    std::uint32_t frame = 0;
    /// The frame in which the previous death ended, or 0 if this is the game's first.
    std::uint32_t lifeBegan = 0;
};

/// The latest death up to `now`, unless another game has begun since.
[[nodiscard]] std::optional<Death> latestDeath(const std::deque<debug::Mark>& marks,
                                               std::uint32_t now);

/// The last seconds before a death, taken out of a timeline, which is then free to move on.
class LastMoments {
public:
    static constexpr std::uint32_t kMostFrames = 10 * 60;

    /// It reaches back no further than the life's start, or the latest change to the program.
    LastMoments(const debug::Timeline& timeline, Death death);

    [[nodiscard]] std::uint32_t firstFrame() const { return firstFrame_; }
    [[nodiscard]] std::uint32_t deathFrame() const { return deathFrame_; }
    [[nodiscard]] const InputLog& inputs() const { return inputs_; }
    /// The latest copy that is not after `frame`.
    [[nodiscard]] const Console& copyBefore(std::uint32_t frame) const;

private:
    std::vector<Console> copies_;  // the latest first
    InputLog inputs_;
    std::uint32_t firstFrame_;
    std::uint32_t deathFrame_;
};

}  // namespace nova::search
