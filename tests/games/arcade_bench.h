#pragma once

#include <string>

#include "games/arcade_rules_book.h"
#include "games/support/cabinet.h"

namespace nova::test::arcade_rules {

/// The game's own names, in its order.
inline constexpr std::array kGhosts{"BLINKY", "PINKY", "INKY", "CLYDE"};

/// basic/arcade.bas on the test bench: actors can be put anywhere, and the game runs on from
/// there. Early turns are off, as on the arcade machine.
class Bench : public Cabinet {
public:
    /// Start has just been pressed at the title.
    [[nodiscard]] static Bench started();
    /// The next frame is the level's first of play.
    [[nodiscard]] static Bench atLevel(int level);
    /// The same, but Pac-Man rests in the top left corner, and the ghosts are hidden: they move
    /// and think as ever, and touch nobody.
    [[nodiscard]] static Bench quiet(int level = 1);

    [[nodiscard]] Point point(const std::string& record);
    /// One of the two steps of a frame, and the choices that it leads to.
    void halfFrame();

    [[nodiscard]] Point pacman() { return point("pacman.at"); }
    [[nodiscard]] Point ghost(const std::string& who) { return point(record(who) + ".at"); }
    [[nodiscard]] Way heading(const std::string& who);
    [[nodiscard]] State state(const std::string& who);
    [[nodiscard]] video::Sprite sprite(const std::string& number);

    /// An actor that is placed starts with its wheels at their first notch, which is no move.
    void placePacman(Point pixel, Way facing);
    void placeGhost(const std::string& who, Point pixel, Way heading);
    /// On a tile's centre, with `exit` already chosen. Its next move makes it choose again.
    void placeGhostLeaving(const std::string& who, Point tile, Way exit);
    /// Turns the wheels of "pacman" or a ghost, so that the next step moves it.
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

    [[nodiscard]] static std::string record(const std::string& who) {
        return who == "pacman" ? who : "ghosts(" + who + ")";
    }

private:
    Bench();

    void eat(const std::string& food);
};

}  // namespace nova::test::arcade_rules
