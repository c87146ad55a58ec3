#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "video/video.h"

namespace nova::video {

/// The registers as they are at one place on the way down the picture. They start as the real ones,
/// and the copper's writes change only this copy.
class Beam {
public:
    explicit Beam(const Video& video);

    /// Goes to the start of a later line of the bitmap, where that line's sprite fields change.
    void startLine(int y);
    /// Goes right along the line. Returns the x of the next change, or else the bitmap's width.
    int moveTo(int x);

    std::uint8_t mode;
    std::uint8_t background;
    Scroll scroll;
    Sprites sprites;

private:
    std::span<const Copper::Write> ahead_;
    int width_;
    int y_ = 0;
};

/// Like findOverlaps() and findBumps(), but a line at a time, so as to follow the copper's changes.
[[nodiscard]] std::pair<Overlaps, Bumps> findCollisionsByLine(const Video& video);

/// The mask of the sprites that cover a tile's pixel, on lines that start in the tiles' mode. Those
/// in `known` are not looked at again.
[[nodiscard]] std::uint16_t findSpritesOnTiles(const Video& video, std::uint16_t known);

}  // namespace nova::video
