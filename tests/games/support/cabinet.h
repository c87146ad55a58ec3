#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "games/support/maze_bot.h"
#include "support/machine.h"

namespace nova::test {

enum class Game : std::uint8_t { Nova, Arcade, Dash, Labyrinth };
inline constexpr std::array kAllGames{Game::Nova, Game::Arcade, Game::Dash, Game::Labyrinth};

/// Its file's name, without the folder or the ending.
[[nodiscard]] std::string nameOf(Game game);

/// As the probes call them, in every game's order.
inline constexpr std::array kGhostNames{"blinky", "pinky", "inky", "clyde"};

enum class State : std::uint8_t { House, Leaving, Scatter, Chase, Frightened, Eaten };

struct Actor {
    Point pixel;
    Point tile;
    Way way = Way::Up;
    State state = State::House;  // of a ghost
};

/// A change to a game's source. `from` must be in it exactly once.
struct Edit {
    std::string from;
    std::string to;
};

[[nodiscard]] inline Input holding(int buttons) {
    return {.padButtons = static_cast<std::uint8_t>(buttons)};
}

[[nodiscard]] inline Input holding(Way way) {
    return holding(1 << static_cast<int>(way));
}

[[nodiscard]] inline Input swiping(std::uint8_t direction) {
    return {.swipeButtons = direction};
}

/// Any of the games: buttons in, and pictures, sound, probes and variables out.
class Cabinet : public Machine {
public:
    /// Switches on, and runs the first frame, or the two that Labyrinth's title takes.
    explicit Cabinet(Game game, const StoredNumbers& stored = {},
                     const std::vector<Edit>& edits = {});
    explicit Cabinet(const StoredNumbers& stored = {}) : Cabinet(Game::Arcade, stored) {}
    /// A game whose play has just begun.
    [[nodiscard]] static Cabinet inPlay(Game game, const StoredNumbers& stored = {});
    [[nodiscard]] static Cabinet inPlay(const StoredNumbers& stored = {}) {
        return inPlay(Game::Arcade, stored);
    }

    [[nodiscard]] Game game() const { return game_; }

    /// One frame down, and one frame up.
    void tap(std::uint8_t button);
    /// Presses Start at the title, and waits for play.
    void start();
    /// Steps as a host would, keeping what the game asks it to.
    void runKeeping(StoredNumbers& kept, int frames, const Input& input = {});
    /// These two return how many frames it took.
    int runUntilPhase(std::string_view wanted, int mostFrames = 1000);
    int framesUntil(const std::string& condition, int mostFrames = 2000, const Input& input = {});
    /// Runs until `look` gives "", and tells for how many frames it gave what: "on 10, off 10".
    [[nodiscard]] std::string film(const std::function<std::string()>& look,
                                   const Input& input = {});

    // Each BASIC text is compiled only once, so these are quick enough for every frame.

    [[nodiscard]] int get(const std::string& expression);
    [[nodiscard]] bool is(const std::string& condition) { return get(condition) != 0; }
    /// Runs an assignment, a command or a call of a SUB, between two frames.
    void act(const std::string& statement) { evaluate(statement, true); }
    [[nodiscard]] std::string phase();
    [[nodiscard]] Actor seePlayer();
    /// From 0, in the order of kGhostNames.
    [[nodiscard]] Actor seeGhost(int who);

    // These read the probes or the screen.

    [[nodiscard]] int value(std::string_view name) const;
    [[nodiscard]] debug::Reading actor(std::string_view name) const;
    [[nodiscard]] const video::Video& video() const { return console().video(); }
    [[nodiscard]] bool shows(std::string_view text) const { return find(text).has_value(); }
    /// The middle of some words, whether they are printed or drawn at their smallest size.
    [[nodiscard]] std::optional<Point> find(std::string_view text) const;
    /// How many pixels of the maze's rows have this colour of the palette, sprites included.
    [[nodiscard]] int pixelsOf(const std::string& ink) const;

private:
    /// A game, with every text that has been compiled against it. Each addition copies the
    /// program, so all cabinets of a game share the one that is growing.
    struct Compiled {
        std::shared_ptr<const Program> program;
        std::unordered_map<std::string, Query> queries;
        std::unordered_map<std::string, Query> edits;
    };

    Cabinet(std::shared_ptr<Compiled> compiled, Game game, const StoredNumbers& stored);
    static std::shared_ptr<Compiled> compile(Game game, const std::vector<Edit>& edits);
    Vm::Answer evaluate(const std::string& text, bool isEdit);
    using Machine::perform;  // it would extend the program apart from the shared one

    Game game_;
    std::shared_ptr<Compiled> compiled_;
};

struct Heard {
    double loudness = 0;  // root mean square
    double pitch = 0;     // upward zero crossings a second
};
inline constexpr double kAudible = 0.01;
inline constexpr double kSilent = 0.001;

/// Runs some frames through a synthesiser.
Heard listen(Cabinet& game, int frames);

}  // namespace nova::test
