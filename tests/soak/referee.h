#pragma once

#include <array>
#include <string>
#include <vector>

#include "soak/scene.h"

namespace nova::test {

/// What a soak has seen. Times are in frames of play.
struct Tally {
    int levelsCleared = 0;
    int highestLevel = 0;  // in a game that began at the first
    int highestPracticeLevel = 0;
    int deaths = 0;
    int changesOfTurn = 0;
    int dots = 0;
    int ghostsEaten = 0;
    int fruit = 0;
    int longestWayHome = 0;
    int longestWait = 0;  // in the house, with no dot eaten
    int stackDepth = 0;
    int memoryGrowth = 0;  // bytes
};

/// Watches every frame of a game, and keeps its own account of the dots and the score.
class Referee {
public:
    explicit Referee(Cabinet& game);

    /// Call after each frame.
    void watch(Cabinet& game);

    /// The first invariant that was broken, or "".
    [[nodiscard]] const std::string& breach() const { return breach_; }
    [[nodiscard]] const Scene& scene() const { return now_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    /// For how many frames of play a ghost has been so.
    struct Vigil {
        int inState = 0;
        int inPlace = 0;
        int waiting = 0;
    };

    /// The game of the player who is waiting.
    struct PutBy {
        std::vector<std::string> board;  // none before their first turn
        int score = 0;
        int level = 1;
        int fruitThisLevel = 0;
    };

    void require(bool holds, const char* otherwise);
    [[nodiscard]] bool hasPlayed() const;
    [[nodiscard]] Point offCentre(const Actor& actor) const;
    [[nodiscard]] char symbolAt(Point tile) const;

    /// Returns whether it is another than before.
    bool learnMaze(const Cabinet& game);
    void checkPlace(const Actor& actor, bool mayBeHome, bool mayCutCorners);
    void checkNewBoard();
    void checkChangeOfTurns();
    void checkAccounts();
    [[nodiscard]] int pointsForDot();
    [[nodiscard]] int pointsForGhosts();
    void checkGhost(int who);
    void checkProgress();
    void checkMachine(const Vm& vm);

    Game game_;
    std::vector<std::string> fullBoard_;
    std::vector<std::string> board_;
    int dotTotal_;
    Scene before_;
    Scene now_;
    int nextGhostPoints_ = 0;
    int fruitThisLevel_ = 0;
    PutBy waiting_;
    std::array<Vigil, 4> vigils_{};
    int framesStill_ = 0;
    int firstMemory_ = 0;
    Tally tally_;
    std::string breach_;
};

}  // namespace nova::test
