#pragma once

#include <functional>
#include <vector>

#include "games/support/cabinet.h"

namespace nova::test::pacman {

inline constexpr int kBlinky = 0;
inline constexpr int kPinky = 1;
inline constexpr int kInky = 2;
inline constexpr int kClyde = 3;
inline constexpr std::array kGhosts{kBlinky, kPinky, kInky, kClyde};
inline constexpr int kPatience = 20000;  // frames

inline const Edit kHarmlessGhosts{"HT=COLLISION(0)", "HT=0"};
inline const Edit kNoFright{"IF C=FOOD THEN SOUND", "IF C THEN SOUND"};

[[nodiscard]] inline bool isOnTile(const Actor& actor) {
    return actor.pixel == actor.tile * 16;
}

/// basic/pacman.bas, with a player who can find his way.
class NovaCabinet : public Cabinet {
public:
    explicit NovaCabinet(const std::vector<Edit>& edits = {}, const StoredNumbers& stored = {})
        : Cabinet(Game::Nova, stored, edits) {}
    /// A game that has just run its first frame of play.
    [[nodiscard]] static NovaCabinet inPlay(const std::vector<Edit>& edits = {});

    /// Eats pellets, and keeps clear of the ghosts.
    void botUntil(const std::function<bool()>& isDone);
    void walkTo(Point tile);
    [[nodiscard]] Input inputToward(Point tile);

    [[nodiscard]] const video::Sprite& spriteOf(int ghost) const {
        return video().sprites()[ghost + 1];
    }
    [[nodiscard]] const audio::Sound& sound() const { return console().sound(); }
    /// Whether the last frame began this note and waveform on a voice other than the first.
    [[nodiscard]] bool effectStarted(int note, int wave) const;
};

}  // namespace nova::test::pacman
