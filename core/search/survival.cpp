#include "search/survival.h"

#include <algorithm>
#include <utility>

namespace nova::search {
namespace {

/// The path keeps the consoles of this many latest forks, and of one in so many before them.
constexpr std::size_t kForksInHand = 16;
/// Further than this in one move, he has gone through a tunnel.
constexpr int kMostTilesInMove = 4;

}  // namespace

Survival::Survival(Scout& scout, Terms& terms, std::unique_ptr<Console> start, Input lastInput)
    : scout_(scout), terms_(terms), lastInput_(std::move(lastInput)) {
    if (!scout_.isAlive(*start)) return;
    const std::uint64_t fingerprint = scout_.fingerprintOf(*start, terms_.grain);
    addFork(std::move(start), fingerprint);
}

Survival::Outcome Survival::advance() {
    while (!path_.empty() && path_.back().untried.empty()) {
        terms_.doomed.insert(path_.back().fingerprint);
        path_.pop_back();
    }
    if (path_.empty()) return Outcome::Dies;
    Fork& fork = path_.back();
    if (!fork.console) {
        restoreFork();
        return Outcome::Unknown;
    }

    fork.taken = fork.untried.back();
    fork.untried.pop_back();
    std::unique_ptr<Console> next = scout_.copyOf(*fork.console);
    const bool lives = play(*next, fork.taken);
    if (lives && next->frame() >= terms_.goalFrame) return Outcome::Lives;
    if (fork.taken == fork.player.heading) offerTurns(fork, scout_.findPlayer(*next).tile);
    if (!lives) return Outcome::Unknown;

    const std::uint64_t fingerprint = scout_.fingerprintOf(*next, terms_.grain);
    if (!terms_.doomed.contains(fingerprint)) addFork(std::move(next), fingerprint);
    return Outcome::Unknown;
}

/// Moves are tried as a person would make them: straight on, then a turn, and turning back last.
void Survival::addFork(std::unique_ptr<Console> console, std::uint64_t fingerprint) {
    Fork fork{.frame = console->frame(),
              .fingerprint = fingerprint,
              .player = scout_.findPlayer(*console)};
    fork.console = std::move(console);
    const auto [tile, heading] = fork.player;
    const Maze& maze = scout_.maze();
    if (heading == kNoMove) {
        fork.untried.assign(kDirections.begin(), kDirections.end());
    } else {
        fork.untried = {oppositeOf(heading), heading};
        const std::uint8_t turns = maze.isOpen(tile, heading) ? 0 : maze.turnsAt(tile, heading);
        for (const Move way : kDirections) {
            if ((turns & way) != 0) fork.untried.push_back(way);
        }
    }
    // In a maze he goes on by himself. Elsewhere, letting go may be a move of its own.
    if (!maze.isKnown()) fork.untried.insert(fork.untried.begin(), kNoMove);
    path_.push_back(std::move(fork));

    if (path_.size() <= kForksInHand) return;
    const std::size_t old = path_.size() - 1 - kForksInHand;
    if (old % kForksInHand != 0) path_[old].console.reset();
}

/// Going straight on has shown which tiles the move can reach. A turn that none of them allows
/// would come to the same thing, and so is not tried.
void Survival::offerTurns(Fork& fork, Point reached) const {
    auto [tile, heading] = fork.player;
    const Maze& maze = scout_.maze();
    if (heading == kNoMove || !maze.isOpen(tile, heading)) return;  // its turns came first
    std::uint8_t turns = maze.turnsAt(tile, heading) | maze.turnsAt(reached, heading);
    for (int i = 0; i < kMostTilesInMove && tile != reached; ++i) {
        tile = stepFrom(tile, heading);
        turns |= maze.turnsAt(tile, heading);
    }
    for (const Move way : kDirections) {
        if ((turns & way) != 0) fork.untried.push_back(way);
    }
}

/// Makes the first of the missing consoles again, from the one before it.
void Survival::restoreFork() {
    std::size_t kept = path_.size() - 1;
    while (!path_[kept].console) --kept;
    path_[kept + 1].console = scout_.copyOf(*path_[kept].console);
    play(*path_[kept + 1].console, path_[kept].taken);
}

bool Survival::play(Console& console, Move move) {
    const Input input = scout_.inputFor(move, lastInput_);
    do {
        scout_.step(console, input);
        if (!scout_.isAlive(console)) return false;
    } while (console.frame() % terms_.grain != 0 && console.frame() < terms_.goalFrame);
    return true;
}

void Survival::addMovesTo(InputLog& inputs) const {
    for (const Fork& fork : path_)
        inputs.add(fork.frame + 1, scout_.inputFor(fork.taken, lastInput_));
}

}  // namespace nova::search
