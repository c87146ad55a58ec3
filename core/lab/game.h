#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/json.h"
#include "lang/diagnostic.h"

namespace nova::lab {

using Tile = std::array<int, 2>;
/// The rows of `board.map` without the food, so that one maze looks the same all through a level.
using Maze = std::vector<std::string>;

/// What a game's probes do not tell is left empty.
struct Death {
    std::uint32_t frame = 0;
    int level = 0;
    std::optional<Tile> tile;
    std::string caughtBy;  // an actor's name
    std::string label;     // what people call that actor
    std::shared_ptr<const Maze> maze;
};

/// How one game went.
struct Game {
    enum class Ending : std::uint8_t { Over, Frames, Error };
    static constexpr std::array<std::string_view, 3> kEndingNames = {"over", "frames", "error"};
    /// Deaths beyond these are not recorded.
    static constexpr std::size_t kMostDeaths = 1000;
    static constexpr int kHighestLevel = 1000;

    std::uint32_t seed = 0;
    double score = 0;
    int level = 0;  // the one at which it ended
    std::uint32_t frames = 0;
    Ending ending = Ending::Over;
    /// A checksum of the probes at each change of phase. Games that went alike have the same one.
    std::uint32_t fingerprint = 0;
    std::vector<Death> deaths;
    std::optional<Diagnostic> fault;
};

[[nodiscard]] Reading describe(const Tile& tile);
[[nodiscard]] Reading describe(const Maze& maze);
/// For people and their scripts. It leaves out the mazes, which a summary has.
[[nodiscard]] Reading describe(const Game& game);

/// All of a game, to carry it from one worker of a page to another.
[[nodiscard]] Reading pack(const Game& game);
[[nodiscard]] Game unpack(const Reading& packed);

}  // namespace nova::lab
