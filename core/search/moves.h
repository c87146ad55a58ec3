#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "console/input.h"
#include "debug/reading.h"

/// Looks for better moves, by trying them on copies of a console. All that it knows of a game
/// comes from the probes that docs/make/probes.md lists under "What a search reads".
namespace nova::search {

/// What a controller holds: one direction's button, or kNoMove.
using Move = std::uint8_t;

inline constexpr Move kNoMove = 0;
inline constexpr auto kDirections =
    std::to_array<Move>({button::kUp, button::kLeft, button::kDown, button::kRight});

/// A tile or a pixel.
struct Point {
    int x = 0;
    int y = 0;

    auto operator<=>(const Point&) const = default;
};

/// Rounds down. Any number at all may come from a probe, and one that is absurd gives 0.
[[nodiscard]] int wholeOf(double number);
[[nodiscard]] Point pointOf(const debug::Reading& pair);

[[nodiscard]] Move oppositeOf(Move direction);
[[nodiscard]] Point stepFrom(Point tile, Move direction);
/// The direction that a `dir` probe names, or kNoMove.
[[nodiscard]] Move moveNamed(std::string_view name);
/// Such as "LEFT". Empty for kNoMove.
[[nodiscard]] std::string_view nameOf(Move move);

/// The input that follows `before` when the player holds just `move`. All else stays as it was.
[[nodiscard]] Input holding(Move move, Input before, bool isSecondPlayer = false);

}  // namespace nova::search
