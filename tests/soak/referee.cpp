#include "soak/referee.h"

#include <algorithm>
#include <utility>

#include "games/support/board.h"

namespace nova::test {
namespace {

// In frames of play.
constexpr int kLongestWayHome = 10 * 60;
constexpr int kLongestExit = 5 * 60;
constexpr int kLongestRest = 10;
/// The idle timer frees a ghost every four seconds, and at most three are waiting. It also stands
/// still for up to a second while Autoplay delays the first move of a life.
constexpr int kLongestWait = (3 * (4 * 60 + 1)) + 60;
/// In frames of any kind. A level's end and an intermission come to less.
constexpr int kLongestPause = 20 * 60;
/// Bytes. The strings that menus and scores leave behind come to less.
constexpr int kMostMemoryGrowth = 1024;
/// The engine also keeps a waiting player's board, and a copy while they change turns.
constexpr int kBoardsBytes = 2 * 28 * 36;
/// Labyrinth also keeps its fruit's tour, and the strings from which that was put together.
constexpr int kTourBytes = 512;

int fruitPointsAt(int level) {
    constexpr std::array kPoints{100,  300,  500,  500,  700,  700, 1000,
                                 1000, 2000, 2000, 3000, 3000, 5000};
    return kPoints.at(std::min<std::size_t>(level, kPoints.size()) - 1);
}

/// All that a program can make grow: its strings and, in the numbered form, its arrays.
int memoryOf(const Vm& vm) {
    std::size_t bytes = 0;
    for (const std::string& text : vm.strings()) bytes += text.size();
    for (const Array& array : vm.arrays()) {
        bytes += array.numbers.size() * sizeof(float);
        for (const std::string& text : array.strings) bytes += text.size();
    }
    return static_cast<int>(bytes);
}

int signOf(int number) {
    return std::clamp(number, -1, 1);
}

void keepHighest(int& highest, int value) {
    highest = std::max(highest, value);
}

}  // namespace

Referee::Referee(Cabinet& game)
    : game_(game.game()),
      fullBoard_(boardRows(game, 'h')),
      board_(fullBoard_),
      dotTotal_(static_cast<int>(foodIn(board_).size())),
      before_(game),
      now_(before_) {}

void Referee::watch(Cabinet& game) {
    require(game.console().status() == Console::Status::Running, "the program has stopped");
    if (!breach_.empty()) return;
    before_ = std::exchange(now_, Scene(game));
    if (now_.phase == "title") {
        waiting_ = {};
        return;
    }

    const bool isNewMaze = learnMaze(game);
    checkPlace(now_.player, false, game_ != Game::Nova);
    for (int who = 0; who < std::ssize(vigils_); ++who) checkGhost(who);
    if (!breach_.empty()) return;  // what follows trusts the tiles
    if (now_.turn != before_.turn && before_.phase != "title") {
        checkChangeOfTurns();
    } else if (now_.dotsLeft == dotTotal_ &&
               (isNewMaze || before_.dotsLeft != dotTotal_ || before_.phase == "title")) {
        checkNewBoard();
    } else {
        checkAccounts();
    }
    checkProgress();
    if (now_.phase == "play" && hasPlayed()) checkMachine(game.console().vm());
}

void Referee::require(bool holds, const char* otherwise) {
    if (!holds && breach_.empty()) breach_ = otherwise;
}

bool Referee::hasPlayed() const {
    return now_.clock != before_.clock && (now_.phase == "play" || now_.phase == "demo");
}

Point Referee::offCentre(const Actor& actor) const {
    return actor.pixel - (game_ == Game::Nova ? actor.tile * 16 : (actor.tile * 8) + Point{3, 4});
}

char Referee::symbolAt(Point tile) const {
    const auto [x, y] = onBoard(game_, tile);
    const int width = static_cast<int>(board_[0].size());
    if (y < 0 || y >= std::ssize(board_) || x < -1 || x > width) return '#';
    return fullBoard_[y][(x + width) % width];
}

/// Labyrinth's maze can change only with the phase, the level or the player.
bool Referee::learnMaze(const Cabinet& game) {
    if (game_ != Game::Labyrinth ||
        (now_.phase == before_.phase && now_.level == before_.level && now_.turn == before_.turn))
        return false;
    const std::vector<std::string> known = std::exchange(fullBoard_, boardRows(game, 'h'));
    dotTotal_ = static_cast<int>(foodIn(fullBoard_).size());
    return known != fullBoard_;
}

void Referee::checkPlace(const Actor& actor, bool mayBeHome, bool mayCutCorners) {
    Point off = offCentre(actor);
    const int column = onBoard(game_, actor.tile).x;
    const int halfTile = game_ == Game::Nova ? 8 : 4;
    const bool isAtHouse =
        symbolAt(actor.tile + unit(Way::Down)) == 'h' || symbolAt(actor.tile) == 'h';
    require(std::max(std::abs(off.x), std::abs(off.y)) <= halfTile && column >= 0 &&
                column < std::ssize(board_[0]) &&
                (off.x == 0 || off.y == 0 || mayCutCorners || (mayBeHome && isAtHouse)),
            "somebody is off the grid");
    // The arcade's house can lift eyes a pixel past the doorstep: see arcade/oddities.bas.
    if (actor.state == State::Eaten && isAtHouse && off.y == -1) off.y = 0;
    // Whoever is off a tile's centre reaches into the next one that way.
    for (const Point reach : {Point{}, Point{signOf(off.x), 0}, Point{0, signOf(off.y)}}) {
        const char symbol = symbolAt(actor.tile + reach);
        require(symbol != '#' && (symbol != 'h' || mayBeHome), "somebody is in a wall");
    }
}

void Referee::checkNewBoard() {
    const bool isNewGame =
        before_.phase == "title" || before_.phase == "demo" || before_.phase == "over";
    require(isNewGame || before_.phase == "cleared" || before_.isInMenu, "the dots do not add up");
    require(now_.score == (isNewGame ? 0 : before_.score), "the score does not add up");
    require(isNewGame || before_.isInMenu || now_.level == before_.level + 1, "a level is missed");
    board_ = fullBoard_;
    fruitThisLevel_ = 0;
}

void Referee::checkChangeOfTurns() {
    require(now_.isForTwo, "turns change in a game for one");
    const PutBy coming = std::exchange(waiting_, {.board = board_,
                                                  .score = before_.score,
                                                  .level = before_.level,
                                                  .fruitThisLevel = fruitThisLevel_});
    board_ = coming.board.empty() ? fullBoard_ : coming.board;
    fruitThisLevel_ = coming.fruitThisLevel;
    require(now_.dotsLeft == std::ssize(foodIn(board_)), "the dots do not add up");
    require(now_.score == coming.score, "the score does not add up");
    require(now_.level == coming.level, "a level is missed");
    ++tally_.changesOfTurn;
}

void Referee::checkAccounts() {
    // In one frame, Nova meets its ghosts before it eats, and the engine after.
    int due = game_ == Game::Nova ? pointsForGhosts() : 0;
    due += pointsForDot();
    if (game_ != Game::Nova) due += pointsForGhosts();

    const int rest = now_.score - before_.score - due;
    const bool isFruit = game_ != Game::Nova && rest == fruitPointsAt(now_.level);
    if (isFruit) ++tally_.fruit;
    require(isFruit ? ++fruitThisLevel_ <= 2 : rest == 0, "the score does not add up");
    if (now_.phase == "play" || now_.phase == "cleared") {
        // Arcade plays out the frame of the last dot. Slow motion and a menu can hold it there.
        const bool isPlayingOut = (game_ == Game::Arcade || game_ == Game::Labyrinth) &&
                                  (before_.dotsLeft == 1 || now_.isPractice);
        require(now_.phase == "cleared" ? now_.dotsLeft == 0 : now_.dotsLeft > 0 || isPlayingOut,
                "the dots do not add up");
    }
}

int Referee::pointsForDot() {
    const auto [x, y] = onBoard(game_, now_.player.tile);
    const char symbol = board_[y][x];
    const bool isEaten = (symbol == '.' || symbol == 'o') &&
                         (game_ != Game::Nova || offCentre(now_.player) == Point{});
    require(before_.dotsLeft - now_.dotsLeft == (isEaten ? 1 : 0), "the dots do not add up");
    if (!isEaten) return 0;
    board_[y][x] = '_';
    ++tally_.dots;
    if (symbol == 'o') nextGhostPoints_ = 200;
    return symbol == 'o' ? 50 : 10;
}

int Referee::pointsForGhosts() {
    int points = 0;
    for (int who = 0; who < std::ssize(vigils_); ++who) {
        if (now_.ghosts[who].state != State::Eaten) continue;
        if (before_.ghosts[who].state == State::Eaten) continue;
        points += std::exchange(nextGhostPoints_, 2 * nextGhostPoints_);
        ++tally_.ghostsEaten;
    }
    return points;
}

void Referee::checkGhost(int who) {
    const Actor& ghost = now_.ghosts[who];
    const Actor& was = before_.ghosts[who];
    const bool isHome = ghost.state == State::House;
    checkPlace(ghost, isHome || ghost.state == State::Leaving || ghost.state == State::Eaten,
               false);

    Vigil& vigil = vigils_[who];
    if (now_.phase != before_.phase || ghost.state != was.state) vigil = {};
    if (now_.dotsLeft != before_.dotsLeft) vigil.waiting = 0;
    if (!hasPlayed()) return;
    ++vigil.inState;
    vigil.inPlace = ghost.pixel == was.pixel && !isHome ? vigil.inPlace + 1 : 0;
    if (isHome) keepHighest(tally_.longestWait, ++vigil.waiting);
    if (ghost.state == State::Eaten) keepHighest(tally_.longestWayHome, vigil.inState);

    require(tally_.longestWayHome <= kLongestWayHome, "eyes do not get home");
    require(tally_.longestWait <= kLongestWait, "a ghost waits for ever");
    require(ghost.state != State::Leaving || vigil.inState <= kLongestExit,
            "a ghost waits for ever");
    require(vigil.inPlace <= kLongestRest, "a ghost stands still");
}

void Referee::checkProgress() {
    const bool isNewPhase = now_.phase != before_.phase;
    const bool waitsForPlayer = now_.isInMenu || now_.phase == "over";
    framesStill_ = isNewPhase || waitsForPlayer || hasPlayed() ? 0 : framesStill_ + 1;
    require(framesStill_ <= kLongestPause, "the game stands still");

    keepHighest(now_.isPractice ? tally_.highestPracticeLevel : tally_.highestLevel, now_.level);
    if (isNewPhase && now_.phase == "cleared") ++tally_.levelsCleared;
    if (isNewPhase && now_.phase == "dying") ++tally_.deaths;
}

/// Every frame of play must end as the first did.
void Referee::checkMachine(const Vm& vm) {
    const int depth = static_cast<int>(vm.stack().size());
    if (firstMemory_ == 0) {
        firstMemory_ = memoryOf(vm);
        tally_.stackDepth = depth;
    }
    keepHighest(tally_.memoryGrowth, memoryOf(vm) - firstMemory_);
    require(depth == tally_.stackDepth, "the control stack grows");
    const int allowed = kMostMemoryGrowth + (game_ == Game::Nova ? 0 : kBoardsBytes) +
                        (game_ == Game::Labyrinth ? kTourBytes : 0);
    require(tally_.memoryGrowth <= allowed, "memory grows");
}

}  // namespace nova::test
