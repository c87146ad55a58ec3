#include "games/support/cabinet.h"

namespace nova::test {
namespace {

/// Pac-Man has run into the wall, so that only the background sounds.
Cabinet atRest() {
    Cabinet game = Cabinet::inPlay();
    game.run(100);
    return game;
}

TEST_CASE("arcade: the title and the demo are silent") {
    Cabinet game;
    CHECK(listen(game, 30).loudness < kSilent);
    game.run(700);
    CHECK(listen(game, 60).loudness < kSilent);
}

TEST_CASE("arcade: the opening tune fills the wait, and ends before play") {
    Cabinet game;
    game.tap(button::kStart);
    CHECK(listen(game, 30).loudness > kAudible);
    game.run(200);
    CHECK(game.console().sound().playing());
    game.runUntilPhase("play");
    CHECK_FALSE(game.console().sound().playing());
}

TEST_CASE("arcade: the siren rises at 116, 180, 212 and 228 dots") {
    const Cabinet start = atRest();
    const auto pitchAt = [&](int dotsEaten) {
        Cabinet game = start;
        game.act("dotsLeft = " + std::to_string(244 - dotsEaten));
        return listen(game, 64).pitch;
    };
    CHECK(pitchAt(115) == pitchAt(7));
    for (const int dots : {116, 180, 212, 228}) CHECK(pitchAt(dots) > 1.08 * pitchAt(dots - 1));
}

TEST_CASE("arcade: fright and eyes each replace the siren") {
    Cabinet game = atRest();
    const Heard siren = listen(game, 32);
    game.act("StartFright");
    const Heard fright = listen(game, 32);
    game.act("ghosts(BLINKY).place = RETURNING");
    const Heard eyes = listen(game, 24);
    for (const Heard& heard : {siren, fright, eyes}) CHECK(heard.loudness > kAudible);
    CHECK(fright.pitch < 0.75 * siren.pitch);
    CHECK(eyes.pitch > 2 * siren.pitch);
}

TEST_CASE("arcade: a dot, a ghost and an extra life are each heard above the siren") {
    const Cabinet start = atRest();
    Cabinet quiet = start;
    const double siren = listen(quiet, 8).loudness;
    for (const char* event : {"Eat pacman.tile", "EatGhost ghosts(BLINKY)", "AddPoints 10000"}) {
        CAPTURE(event);
        Cabinet game = start;
        game.act(event);
        CHECK(listen(game, 8).loudness > 1.5 * siren);
    }
}

TEST_CASE("arcade: a death stops the siren, and falls in pitch as Pac-Man folds") {
    Cabinet game = atRest();
    game.runUntilPhase("dying", 3000);
    game.run(10);
    CHECK(listen(game, 79).loudness < kSilent);
    const Heard first = listen(game, 40);
    const Heard last = listen(game, 40);
    CHECK(last.loudness > kAudible);
    CHECK(last.pitch < 0.7 * first.pitch);
    game.run(25);
    CHECK(listen(game, 60).loudness < kSilent);
}

}  // namespace
}  // namespace nova::test
