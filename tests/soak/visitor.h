#pragma once

#include <cstdint>
#include <random>
#include <string>

#include "games/support/greedy_bot.h"
#include "soak/scene.h"

namespace nova::test {

/// Presses any buttons, swipes, taps, and changes the preferences. That also finds the menus.
class Masher {
public:
    explicit Masher(std::uint32_t seed) : random_(seed) {}

    /// A, B, Start and taps are rarer `inPlay`, or no practice would last.
    [[nodiscard]] Input next(bool inPlay);
    /// A line to type at INPUT.
    [[nodiscard]] std::string reply() { return std::to_string(random_() % 12'000) + "\r"; }
    /// The standard distributions differ between libraries, and a seed must mean one run.
    [[nodiscard]] std::uint16_t below(unsigned count) {
        return static_cast<std::uint16_t>(random_() % count);
    }

private:
    std::mt19937 random_;
    Input held_;
};

/// Who is at the controls during a soak. Each round of frames has a spell of every manner.
class Visitor {
public:
    Visitor(Game game, std::uint32_t seed, int roundFrames)
        : bot_(game), masher_(seed), roundFrames_(roundFrames) {}

    [[nodiscard]] Input inputFor(Cabinet& game, const Scene& scene);

private:
    enum class Manner : std::uint8_t {
        Bot,
        Marathon,  // the bot, given a life whenever it is down to its last, to get it far
        Mashing,
        Away,  // leaves the game to end, and the demo to play
    };

    [[nodiscard]] Manner manner() const;
    [[nodiscard]] Input playWell(Cabinet& game, const Scene& scene);

    GreedyBot bot_;
    Masher masher_;
    int roundFrames_;
    int frame_ = 0;
};

}  // namespace nova::test
