#include "video/playfield.h"

#include <utility>

namespace nova::video {

void Playfield::endFrame(const Sprites& sprites, Scroll scroll) {
    layout_.sprites = sprites;
    layout_.scroll = scroll;
    layout_.width = bitmap_.width();
    layout_.height = bitmap_.height();
    areOverlapsOwed_ = areBumpsOwed_ = true;
}

void Playfield::endFrame(const Overlaps& overlaps, Bumps bumps) {
    overlaps_ = overlaps;
    bumps_ = bumps;
    areOverlapsOwed_ = areBumpsOwed_ = false;
}

Overlaps Playfield::overlaps() const {
    return areOverlapsOwed_ ? findOverlaps(layout_, shapes()) : overlaps_;
}

Bumps Playfield::bumps() const {
    return areBumpsOwed_ ? findBumps(layout_, shapes(), bitmap_) : bumps_;
}

void Playfield::settle() {
    settleOverlaps();
    settleBumps();
}

void Playfield::settleOverlaps() {
    overlaps_ = std::as_const(*this).overlaps();
    areOverlapsOwed_ = false;
}

void Playfield::settleBumps() {
    bumps_ = std::as_const(*this).bumps();
    areBumpsOwed_ = false;
}

bool Playfield::operator==(const Playfield& other) const {
    return bitmap_ == other.bitmap_ && shapes_ == other.shapes_ && overlaps() == other.overlaps() &&
           bumps() == other.bumps();
}

}  // namespace nova::video
