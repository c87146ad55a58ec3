#pragma once

#include <string>
#include <string_view>

#include "support/machine.h"
#include "support/maze_bot.h"

namespace nova::test::arcade_play {

/// The two games that share the engine.
enum class Game : std::uint8_t { Arcade, Dash };

inline constexpr std::array kGhostNames{"blinky", "pinky", "inky", "clyde"};

[[nodiscard]] inline Input holding(int buttons) {
    return {.padButtons = static_cast<std::uint8_t>(buttons)};
}

[[nodiscard]] inline Input swiping(std::uint8_t direction) {
    return {.swipeButtons = direction};
}

/// Arcade or Dash as a player meets it: buttons in, and pictures, sound and probes out.
class Cabinet : public Machine {
public:
    /// Switches on, and runs the first frame.
    explicit Cabinet(Game game, const StoredNumbers& stored = {});
    explicit Cabinet(const StoredNumbers& stored = {}) : Cabinet(Game::Arcade, stored) {}
    /// A game in which nobody has moved yet, and the next frame is the first of play.
    [[nodiscard]] static Cabinet inPlay(Game game, const StoredNumbers& stored = {});
    [[nodiscard]] static Cabinet inPlay(const StoredNumbers& stored = {}) {
        return inPlay(Game::Arcade, stored);
    }

    [[nodiscard]] Game game() const { return game_; }

    /// One frame down, and one frame up.
    void tap(std::uint8_t button);
    /// Steps as a host would, keeping what the game asks it to.
    void runKeeping(StoredNumbers& kept, int frames, const Input& input = {});
    /// Returns how many frames it took.
    int runUntilPhase(std::string_view wanted, int mostFrames = 1000);

    /// These two are quick enough to ask in every frame.
    [[nodiscard]] bool isInPhase(std::string_view wanted);
    [[nodiscard]] Tile tile();

    [[nodiscard]] std::string phase() const { return probes()["values"]["phase"].text; }
    [[nodiscard]] int value(std::string_view name) const;
    [[nodiscard]] debug::Reading actor(std::string_view name) const;
    [[nodiscard]] std::string heading() const { return actor("pacman")["dir"].text; }
    [[nodiscard]] bool shows(std::string_view text) const;
    /// How many pixels of the maze's rows have this colour of the palette, sprites included.
    [[nodiscard]] int pixelsOf(const std::string& ink) const;

private:
    Game game_;
};

struct Heard {
    double loudness = 0;  // root mean square
    double pitch = 0;     // upward zero crossings a second
};
inline constexpr double kAudible = 0.01;
inline constexpr double kSilent = 0.001;

/// Runs some frames through a synthesiser.
Heard listen(Cabinet& game, int frames);

}  // namespace nova::test::arcade_play
