#pragma once

#include "video/bitmap.h"
#include "video/collisions.h"
#include "video/copy_on_write.h"
#include "video/shapes.h"

namespace nova::video {

/// The bitmap and the shapes, and what the sprites touched among them when the last frame ended.
///
/// Most programs never ask for that, so the end of a frame only notes where the sprites are. The
/// pixels are compared when someone asks, or just before they can change.
class Playfield {
public:
    // A reference for writing must not be kept past the end of the frame.
    [[nodiscard]] Bitmap& bitmap() {
        if (areBumpsOwed_) settleBumps();
        return bitmap_;
    }
    [[nodiscard]] Shapes& shapes() {
        settle();
        return shapes_.write();
    }
    [[nodiscard]] const Bitmap& bitmap() const { return bitmap_; }
    [[nodiscard]] const Shapes& shapes() const { return shapes_.read(); }

    void endFrame(const Sprites& sprites, Scroll scroll);
    /// For a frame whose collisions have been found already.
    void endFrame(const Overlaps& overlaps, Bumps bumps);

    // If the pixels have not been compared yet, these do it. Only the non-const ones keep the
    // result.
    [[nodiscard]] Overlaps overlaps() const;
    [[nodiscard]] Bumps bumps() const;
    [[nodiscard]] Overlaps& overlaps() {
        if (areOverlapsOwed_) settleOverlaps();
        return overlaps_;
    }
    [[nodiscard]] Bumps& bumps() {
        if (areBumpsOwed_) settleBumps();
        return bumps_;
    }
    /// Compares whatever is still owed, so that later questions are quick.
    void settle();

    bool operator==(const Playfield& other) const;

private:
    void settleOverlaps();
    void settleBumps();

    Bitmap bitmap_;
    CopyOnWrite<Shapes> shapes_;
    Layout layout_;  // when the last frame ended
    Overlaps overlaps_;
    Bumps bumps_;
    bool areOverlapsOwed_ = false;
    bool areBumpsOwed_ = false;
};

}  // namespace nova::video
