#pragma once

#include <cstdint>
#include <random>

#include "games/support/greedy_bot.h"
#include "soak/scene.h"

namespace nova::test {

/// Who is at the controls during a soak. Each round of frames has a spell of every manner.
class Visitor {
public:
    Visitor(Game game, std::uint32_t seed, int roundFrames)
        : bot_(game), random_(seed), roundFrames_(roundFrames) {}

    [[nodiscard]] Input inputFor(Cabinet& game, const Scene& scene);

private:
    enum class Manner : std::uint8_t {
        Bot,
        Marathon,  // the bot, given a life whenever it is down to its last, to get it far
        Mashing,   // any buttons, swipes and preferences, which also find the menus
        Away,      // leaves the game to end, and the demo to play
    };

    [[nodiscard]] Manner manner() const;
    [[nodiscard]] Input playWell(Cabinet& game, const Scene& scene);
    [[nodiscard]] Input mash(const Scene& scene);
    /// The standard distributions differ between libraries, and a seed must mean one run.
    [[nodiscard]] std::uint8_t below(unsigned count) {
        return static_cast<std::uint8_t>(random_() % count);
    }

    GreedyBot bot_;
    std::mt19937 random_;
    int roundFrames_;
    int frame_ = 0;
    Input mashed_;
};

}  // namespace nova::test
