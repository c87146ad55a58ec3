#pragma once

#include <cstdint>
#include <memory>
#include <unordered_set>
#include <vector>

#include "console/input_log.h"
#include "search/scout.h"

namespace nova::search {

/// Asks whether any moves keep the player alive from one moment until a later frame. It goes depth
/// first, and never tries a position twice.
class Survival {
public:
    enum class Outcome : std::uint8_t { Unknown, Lives, Dies };

    /// What searches with the same goal and grain can share.
    struct Terms {
        std::uint32_t goalFrame = 0;
        /// A move is held until the next frame that is a multiple of this, and positions that
        /// differ by fewer pixels count as one. So 1 tries everything, and 8 is far quicker.
        int grain = 1;
        std::unordered_set<std::uint64_t> doomed;  // fingerprints
    };

    /// `start` comes from the scout, and `lastInput` is what it has just run with.
    Survival(Scout& scout, Terms& terms, std::unique_ptr<Console> start, Input lastInput);

    /// Does one move's worth of work.
    [[nodiscard]] Outcome advance();
    /// Once he lives: adds the inputs that did it.
    void addMovesTo(InputLog& inputs) const;
    [[nodiscard]] Move firstMove() const { return path_.front().taken; }

private:
    /// A position on the way, and the moves from it.
    struct Fork {
        std::unique_ptr<Console> console;  // null while it is set aside to save memory
        std::uint32_t frame = 0;
        std::uint64_t fingerprint = 0;
        Scout::Player player;
        std::vector<Move> untried;  // the next one last
        Move taken = kNoMove;
    };

    void addFork(std::unique_ptr<Console> console, std::uint64_t fingerprint);
    void offerTurns(Fork& fork, Point reached) const;
    void restoreFork();
    /// Holds a move for a grain of time. Gives whether he is still alive.
    bool play(Console& console, Move move);

    Scout& scout_;
    Terms& terms_;
    Input lastInput_;
    std::vector<Fork> path_;
};

}  // namespace nova::search
