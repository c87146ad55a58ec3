#pragma once

#include <functional>
#include <map>
#include <string>

#include "games/arcade_rules_book.h"
#include "support/machine.h"

namespace nova::test::arcade_rules {

/// The game's own names, in its order.
inline constexpr std::array kGhosts{"BLINKY", "PINKY", "INKY", "CLYDE"};

enum class State : std::uint8_t { House, Leaving, Scatter, Chase, Frightened, Eaten };

[[nodiscard]] inline Input holding(Way way) {
    return {.padButtons = static_cast<std::uint8_t>(1 << static_cast<int>(way))};
}

/// basic/arcade.bas on the test bench: actors can be put anywhere, and the game runs on from
/// there. Early turns are off, as on the arcade machine.
class Game : public Machine {
public:
    /// Start has just been pressed at the title.
    [[nodiscard]] static Game started();
    /// The next frame is the level's first of play.
    [[nodiscard]] static Game atLevel(int level);
    /// The same, but Pac-Man rests in the top left corner, and the ghosts are hidden: they move
    /// and think as ever, and touch nobody.
    [[nodiscard]] static Game quiet(int level = 1);

    /// Like number() and perform(), but each text is compiled only once.
    [[nodiscard]] int get(const std::string& expression);
    void act(const std::string& statement);
    [[nodiscard]] bool is(const std::string& condition) { return get(condition) != 0; }
    [[nodiscard]] Point point(const std::string& record);
    int framesUntil(const std::string& condition, int mostFrames = 2000, const Input& input = {});
    /// One of the two steps of a frame.
    void halfFrame() { act("PlayStep"); }

    [[nodiscard]] Point pacman() { return point("pacman.at"); }
    [[nodiscard]] Point ghost(const std::string& who) { return point(record(who) + ".at"); }
    [[nodiscard]] Way heading(const std::string& who);
    [[nodiscard]] State state(const std::string& who);
    [[nodiscard]] video::Sprite sprite(const std::string& number);

    /// An actor that is placed starts with an empty speed counter.
    void placePacman(Point pixel, Way facing);
    void placeGhost(const std::string& who, Point pixel, Way heading);
    /// One pixel short of a tile's centre, with `exit` already chosen.
    void placeGhostLeaving(const std::string& who, Point tile, Way exit);
    /// Fills the speed counter of "pacman" or a ghost, so that the next step moves it.
    void prime(const std::string& who);
    void show(const std::string& who, bool isShown = true);
    void restPacman();

    /// Pac-Man eats in his corner: a frame for each, in its second step.
    void eatDots(int count);
    void eatEnergizer() { eat("ENERGIZER"); }
    /// Runs the frame in which a ghost, brought to Pac-Man's corner, touches him.
    void meet(const std::string& who);
    /// Eats a blue ghost, and waits for the pause to end.
    void eatGhost(const std::string& who);
    /// These two run on until the next frame is the first of play, with Pac-Man at rest.
    void loseLife();
    void clearLevel();

    /// Runs until `look` gives "", and tells for how many frames it gave what: "on 10, off 10".
    [[nodiscard]] std::string film(const std::function<std::string()>& look);

    [[nodiscard]] static std::string record(const std::string& who) {
        return who == "pacman" ? who : "ghosts(" + who + ")";
    }

private:
    explicit Game(Console console) : Machine(std::move(console)) {}
    using Machine::perform;  // it would extend the program apart from the shared one

    Vm::Answer evaluate(const std::string& text, decltype(appendQuery)& append);
    void eat(const std::string& food);
};

}  // namespace nova::test::arcade_rules
