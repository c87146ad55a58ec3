// Taking turns, Versus, and playing the ghost against the bot.

#include "games/support/cabinet.h"

namespace nova::test {
namespace {

using namespace button;

enum class Contest : std::uint8_t { Turns, Versus, Haunting };

Cabinet playing(Game which, Contest contest) {
    Cabinet game(which);
    game.tap(kRight);
    for (int line = 0; line < static_cast<int>(contest); ++line) game.tap(kDown);
    game.start();
    return game;
}

Input both(int first, int second) {
    Input input = holding(first);
    input.second.buttons = static_cast<std::uint8_t>(second);
    return input;
}

void getCaught(Cabinet& game) {
    game.act("PlaceGhost ghosts(PINKY), pacman.at.x, pacman.at.y, pacman.heading");
    game.runUntilPhase("dying", 5);
    CHECK(game.probes()["values"]["caughtBy"].text == "pinky");
    game.framesUntil("phase <> DYING");
}

TEST_CASE("by turns, each player keeps a score, lives and a board") {
    for (const Game which : {Game::Arcade, Game::Dash}) {
        CAPTURE(nameOf(which));
        Cabinet game = playing(which, Contest::Turns);
        const debug::Reading fullMap = game.probes()["board"]["map"];
        game.run(70);
        const int firstScore = game.value("score");
        const debug::Reading firstMap = game.probes()["board"]["map"];
        REQUIRE(firstScore > 0);

        getCaught(game);
        CHECK(game.shows("PLAYER 2"));
        CHECK(game.value("score") == 0);
        CHECK(game.value("lives") == 3);
        CHECK(game.probes()["board"]["map"] == fullMap);
        CHECK_FALSE(game.is("usesGlobalCount"));
        game.runUntilPhase("play");
        game.run(35, both(0, kRight));
        CHECK(game.seePlayer().way == Way::Right);

        getCaught(game);
        CHECK(game.value("turn") == 1);
        CHECK(game.value("score") == firstScore);
        CHECK(game.value("lives") == 2);
        CHECK(game.probes()["board"]["map"] == firstMap);
        CHECK(game.is("usesGlobalCount"));
    }
}

TEST_CASE("one who is out waits for the other, and then the higher score wins") {
    Cabinet game = playing(Game::Arcade, Contest::Turns);
    game.act("lives = 1");
    getCaught(game);
    CHECK(game.shows("GAME  OVER"));
    for (int life = 0; life < 3; ++life) {
        game.runUntilPhase("play");
        CHECK(game.value("turn") == 2);
        game.run(30);
        getCaught(game);
    }
    CHECK(game.shows("P2 WINS!"));
    const std::string scores = "P1 0   P2 " + std::to_string(game.value("score"));
    game.runUntilPhase("title");
    CHECK(game.shows(scores));
    game.start();
    CHECK_FALSE(game.probes()["values"].has("contest"));
}

TEST_CASE("each player gets their own fruit at the same count of dots") {
    Cabinet game = playing(Game::Arcade, Contest::Turns);
    for (int player = 0; player < 2; ++player) {
        game.act("dotsLeft = dotTotal - 69");
        game.framesUntil("fruitFrames > 0", 30);
        getCaught(game);
        game.runUntilPhase("play");
    }
}

TEST_CASE("in Versus each controller steers its own actor, and a catch changes sides") {
    for (const Game which : {Game::Arcade, Game::Dash}) {
        CAPTURE(nameOf(which));
        Cabinet game = playing(which, Contest::Versus);
        CHECK(game.actor("blinky")["note"].text == "steered by a player");
        game.run(12, both(kRight, kLeft));
        CHECK(game.seePlayer().way == Way::Right);
        CHECK(game.is("ghosts(BLINKY).wish = LEFT"));

        getCaught(game);
        game.runUntilPhase("play");
        game.run(12, both(kDown, kRight));
        CHECK(game.seePlayer().way == Way::Right);
        CHECK(game.is("ghosts(BLINKY).wish = DOWN"));
        CHECK_FALSE(game.is("isRanked"));
    }
}

TEST_CASE("a player's ghost cannot turn back, or go up where no ghost may") {
    const Cabinet start = playing(Game::Arcade, Contest::Versus);
    for (const int barred : {kRight, kUp}) {
        Cabinet game = start;
        game.framesUntil("ghosts(BLINKY).tile.x = 10", 60, both(0, barred));
        CHECK(game.seeGhost(0).tile.y == 14);
    }
}

TEST_CASE("a tap steers a ghost at the next junction, even in the tile itself") {
    Cabinet game = playing(Game::Arcade, Contest::Versus);
    game.act("isInvincible = TRUE");
    game.framesUntil("ghosts(BLINKY).tile.y = 15");
    Cabinet straight = game;
    straight.framesUntil("ghosts(BLINKY).tile.y = 19", 60);

    Cabinet late = game;
    late.framesUntil("ghosts(BLINKY).tile.y = 17", 60);
    for (Cabinet* steered : {&game, &late}) {
        steered->step(both(0, kLeft));
        steered->framesUntil("ghosts(BLINKY).tile.x = 7 AND ghosts(BLINKY).tile.y = 17", 60);
    }
}

TEST_CASE("a player's ghost goes home by itself when it is eaten, and is theirs again") {
    Cabinet game = playing(Game::Arcade, Contest::Versus);
    game.act("isInvincible = TRUE");
    game.run(100);
    game.act("EatGhost ghosts(BLINKY)");
    game.framesUntil("ghosts(BLINKY).place = LEAVING", 600, both(0, kDown));
    game.framesUntil("ghosts(BLINKY).place = ROAMING AND IsPlayed(ghosts(BLINKY))", 200);
}

TEST_CASE("one player can be the ghost against the bot, whose lowest score is the record") {
    Cabinet game = playing(Game::Arcade, Contest::Haunting);
    game.run(200, holding(kDown));
    CHECK(game.is("ghosts(BLINKY).wish = DOWN OR ghosts(BLINKY).heading = DOWN"));
    CHECK(game.value("score") > 100);
    game.act("lives = 1");
    getCaught(game);
    CHECK(game.is("VAL(BestHaunting$) = score"));
    CHECK(game.value("highScore") == 0);
}

TEST_CASE("a second press of Right does not begin a game for two") {
    Cabinet game(Game::Arcade);
    game.tap(kRight);
    game.tap(kRight);
    CHECK(game.shows("TAKE TURNS"));
}

}  // namespace
}  // namespace nova::test
