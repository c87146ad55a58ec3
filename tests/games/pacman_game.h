#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "console/console.h"
#include "support/maze_bot.h"

namespace nova::test::pacman {

inline constexpr int kBlinky = 1;
inline constexpr int kPinky = 2;
inline constexpr int kInky = 3;
inline constexpr int kClyde = 4;
inline constexpr std::array kGhosts{kBlinky, kPinky, kInky, kClyde};

[[nodiscard]] constexpr int buttonFor(Way way) {
    return 1 << static_cast<int>(way);
}

enum class State : std::uint8_t { House, Leaving, Scatter, Chase, Frightened, Eaten };

struct Ghost {
    Tile pixel;
    Tile tile;
    bool onTile = false;
    Way way = Way::Up;
    State state = State::House;
};

/// A change to the listing that sets a scene. `from` must be in it exactly once.
struct Edit {
    std::string_view from;
    std::string_view to;
};
inline constexpr Edit kHarmlessGhosts{"HT=COLLISION(0)", "HT=0"};
inline constexpr Edit kNoFright{"IF C=FOOD THEN SOUND", "IF C THEN SOUND"};

/// basic/pacman.bas on a console. Variables go by the two letters of their names that count.
class Game {
public:
    static constexpr int kPatience = 20000;  // frames

    explicit Game(const std::vector<Edit>& edits = {}, int storedHighScore = 0);
    /// A game that has just run its first frame of play.
    [[nodiscard]] static Game inPlay(const std::vector<Edit>& edits = {});

    void start();
    void step(int buttons = 0);
    /// Queues keys for the next frame.
    void type(std::string_view keys) { keys_ += keys; }
    void run(int frames);
    /// These step until `done`, and say whether it came within the limit.
    bool runUntil(const std::function<bool()>& done, int frames = kPatience);
    bool runUntil(std::string_view wanted, int frames = kPatience);
    bool botUntil(const std::function<bool()>& done);
    bool walkTo(Tile tile);

    [[nodiscard]] int buttonsToward(Tile tile) const;
    /// Chases frightened ghosts, and keeps off the power pellets.
    [[nodiscard]] int huntingButtons() const;

    [[nodiscard]] int number(std::string_view name) const;
    [[nodiscard]] int number(std::string_view array, int index) const;
    [[nodiscard]] std::string phase() const;
    [[nodiscard]] Tile player() const { return {number("PT"), number("PU")}; }
    [[nodiscard]] Ghost ghost(int index) const;
    [[nodiscard]] Maze maze() const;
    [[nodiscard]] bool shows(std::string_view text) const;
    /// The last number that the game asked its host to keep, or 0.
    [[nodiscard]] int lastStored() const { return lastStored_; }

    /// Whether the last frame began this note and waveform on a voice other than the first.
    [[nodiscard]] bool effectStarted(int note, int wave) const;
    /// Runs on, and returns the root mean square of the samples.
    [[nodiscard]] double loudness(int frames);

    [[nodiscard]] const Console& console() const { return console_; }
    [[nodiscard]] const video::Video& video() const { return console_.video(); }
    [[nodiscard]] const audio::Sound& sound() const { return console_.sound(); }

private:
    enum class Square : std::uint8_t { Empty, Pellet, PowerPellet, Door, Wall };

    [[nodiscard]] bool isOnTile() const;
    [[nodiscard]] Square squareAt(Tile tile) const;
    [[nodiscard]] Maze mazeBarring(Square lowest) const;
    [[nodiscard]] int buttonsFor(Square barred, std::vector<Tile> goals, bool wary) const;

    Console console_;
    std::string keys_;
    int lastStored_ = 0;
};

}  // namespace nova::test::pacman
