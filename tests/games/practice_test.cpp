#include "games/support/cabinet.h"

namespace nova::test {
namespace {

using namespace button;

// The lines of the practice page, and of the panel that Start opens in play.
constexpr int kEndlessLives = 1;
constexpr int kInvincible = 2;
constexpr int kFirstGhost = 3;
constexpr int kSpeed = 1;
constexpr int kRestart = 2;
constexpr int kSkip = 3;
constexpr int kEnd = 4;

/// Runs the rest of the test once for each game. All that follows uses swipes and Start alone.
Game eachGame() {
    Game game = Game::Arcade;
    SUBCASE("Arcade") {
        game = Game::Arcade;
    }
    SUBCASE("Dash") {
        game = Game::Dash;
    }
    return game;
}

void swipe(Cabinet& game, std::uint8_t direction, int times = 1) {
    game.run(times, swiping(direction));
}

Cabinet atPracticePage(Game which) {
    Cabinet game(which);
    swipe(game, kUp);
    return game;
}

void begin(Cabinet& game) {
    game.tap(kStart);
    game.runUntilPhase("play");
}

Cabinet practising(Game which, std::initializer_list<int> toggledLines = {}) {
    Cabinet game = atPracticePage(which);
    for (const int line : toggledLines) {
        swipe(game, kDown, line);
        swipe(game, kRight);
        swipe(game, kUp, line);
    }
    begin(game);
    return game;
}

void chooseInPlay(Cabinet& game, int line) {
    game.tap(kStart);
    swipe(game, kDown, line);
    game.tap(kStart);
}

TEST_CASE("practice: it starts at any level, with that level's rules") {
    const Game which = eachGame();
    Cabinet game = atPracticePage(which);
    Cabinet last = game;
    swipe(game, kRight, 4);
    begin(game);
    CHECK(game.value("level") == 5);
    CHECK(game.probes()["timers"]["idle"]["limit"].number == 180);
    CHECK(game.shows("ENTER/TAP:MENU"));

    swipe(last, kLeft);
    Cabinet first = last;
    begin(last);
    CHECK(last.value("level") == (which == Game::Dash ? 16 : 256));
    swipe(first, kRight);
    begin(first);
    CHECK(first.value("level") == 1);
}

TEST_CASE("practice: a held button runs through the levels, but flips a switch only once") {
    Cabinet game = atPracticePage(eachGame());
    game.run(20, holding(kRight));
    CHECK(game.row(5).ends_with(" 2 >"));
    game.run(20, holding(kRight));
    CHECK(game.row(5).ends_with(" 7 >"));
    game.tap(kDown);
    game.run(22, holding(kRight));
    CHECK(game.row(8).ends_with("OFF"));
}

TEST_CASE("practice: lives are endless unless that is switched off") {
    const Game which = eachGame();
    Cabinet endless = practising(which);
    Cabinet mortal = practising(which, {kEndlessLives});
    for (int death = 0; death < 3; ++death) {
        for (Cabinet* game : {&endless, &mortal}) {
            game->runUntilPhase("dying", 4000);
            game->run(220);
        }
    }
    CHECK(endless.phase() == "ready");
    CHECK(endless.value("lives") == 3);
    CHECK(mortal.phase() == "over");
}

TEST_CASE("practice: invincibility is a switch of its own") {
    const Game which = eachGame();
    const int caughtAt = practising(which).runUntilPhase("dying", 4000);
    Cabinet game = practising(which, {kInvincible, kEndlessLives});
    game.run(caughtAt);
    CHECK(game.phase() == "play");
    game.run(1000);
    CHECK(game.value("lives") == 3);
}

TEST_CASE("practice: a ghost that is off is unseen and harmless, and moves as it would have") {
    const Game which = eachGame();
    const std::array inks{"ghostInk(BLINKY)", "ghostInk(PINKY)", "ghostInk(INKY)",
                          "ghostInk(CLYDE)"};
    Cabinet all = practising(which);
    all.run(290);
    for (int who = 0; who < 4; ++who) {
        CAPTURE(who);
        Cabinet game = practising(which, {kFirstGhost + who});
        game.run(290);
        CHECK(game.pixelsOf(inks[who]) < all.pixelsOf(inks[who]) - 40);
        for (int other = 0; other < 4; ++other) {
            const debug::Reading ghost = game.actor(kGhostNames[other]);
            CHECK(ghost["pos"] == all.actor(kGhostNames[other])["pos"]);
            CHECK(ghost["hidden"].number == (other == who ? 1 : 0));

            Cabinet meeting = game;
            meeting.act("PlaceGhost ghosts(" + std::to_string(other) +
                        "), pacman.at.x, pacman.at.y, RIGHT");
            meeting.step();
            CHECK(meeting.phase() == (other == who ? "play" : "dying"));
        }
    }
}

TEST_CASE("practice: Start opens a panel that holds the game still, and leaves no mark") {
    Cabinet game = practising(eachGame());
    game.run(100);
    const Cabinet before = game;
    game.tap(kStart);
    CHECK(game.shows("RESTART LEVEL"));
    game.run(100);
    CHECK(listen(game, 20).loudness < kSilent);
    swipe(game, kDown);
    game.step(holding(kStart));
    CHECK_FALSE(game.shows("RESTART LEVEL"));
    CHECK(game.probes()["actors"] == before.probes()["actors"]);
    CHECK(game.row(2) == before.row(2));
    CHECK(game.pixelsOf("FOOD_INK") == before.pixelsOf("FOOD_INK"));
    game.run(5);
    CHECK(game.actor("blinky")["pos"] != before.actor("blinky")["pos"]);
}

TEST_CASE("practice: slow motion plays the same game at a half or a quarter of the pace") {
    const Cabinet start = practising(eachGame());
    Cabinet full = start;
    full.run(120);
    for (const int notches : {1, 2, 3}) {
        CAPTURE(notches);
        const int slowness = notches == 3 ? 1 : 2 * notches;
        Cabinet game = start;
        game.tap(kStart);
        swipe(game, kDown, kSpeed);
        swipe(game, kRight, notches);
        game.step(holding(kStart));
        game.run((120 * slowness) - 1);
        CHECK(game.probes()["actors"] != full.probes()["actors"]);
        game.step();
        CHECK(game.probes()["actors"] == full.probes()["actors"]);
    }
}

TEST_CASE("practice: A changes the pace, and a tap between two slow frames still steers") {
    const Game which = eachGame();
    Cabinet game = practising(which);
    game.tap(kA);
    game.tap(kA);
    CHECK(game.value("slowness") == 4);
    for (int delay = 0; delay < 4; ++delay) {
        Cabinet steered = game;
        steered.run(delay);
        steered.tap(kRight);
        steered.run(8);
        CHECK(steered.seePlayer().way == Way::Right);
    }
    Cabinet ranked = Cabinet::inPlay(which);
    Cabinet untouched = ranked;
    ranked.tap(kA);
    ranked.tap(kStart);
    untouched.run(4);
    CHECK(ranked.probes() == untouched.probes());
}

TEST_CASE("practice: the level can be restarted or skipped, even while dying") {
    Cabinet game = practising(eachGame(), {kEndlessLives});
    const int dots = game.value("dotsLeft");
    game.runUntilPhase("dying", 4000);
    REQUIRE(game.value("dotsLeft") < dots);
    chooseInPlay(game, kRestart);
    CHECK(game.shows("READY!"));
    CHECK(game.value("dotsLeft") == dots);
    CHECK(game.value("level") == 1);
    CHECK(game.value("lives") == 3);

    game.runUntilPhase("play");
    game.run(60);
    chooseInPlay(game, kSkip);
    CHECK(game.phase() == "ready");
    CHECK(game.value("dotsLeft") == dots);
    CHECK(game.value("level") == 2);
}

TEST_CASE("practice: skipping the last level of Dash leads to its ending") {
    Cabinet game = atPracticePage(Game::Dash);
    swipe(game, kLeft);
    begin(game);
    chooseInPlay(game, kSkip);
    game.run(250);
    CHECK(game.phase() == "over");
    CHECK(game.shows("FINAL SCORE"));
    game.tap(kStart);
    CHECK(game.phase() == "title");
}

TEST_CASE("practice: it sets no high score, and the next game is an ordinary one") {
    const Game which = eachGame();
    Cabinet game = practising(which, {kInvincible, kFirstGhost});
    game.tap(kA);
    StoredNumbers kept;
    game.runKeeping(kept, 200);
    REQUIRE(game.value("score") > 0);
    chooseInPlay(game, kEnd);
    CHECK(game.phase() == "title");
    CHECK(game.value("highScore") == 0);
    CHECK(kept.empty());

    begin(game);
    Cabinet fresh = Cabinet::inPlay(which);
    CHECK(game.runUntilPhase("dying", 4000) == fresh.runUntilPhase("dying", 4000));
    game.run(220);
    CHECK(game.value("lives") == 2);
    CHECK(game.value("highScore") == game.value("score"));
    CHECK(game.actor("blinky")["hidden"].number == 0);
}

TEST_CASE("practice: leaving its page changes nothing in an ordinary game") {
    Cabinet game = atPracticePage(eachGame());
    swipe(game, kRight, 3);
    swipe(game, kUp);
    game.tap(kStart);  // on BACK
    CHECK(game.phase() == "title");
    begin(game);
    CHECK(game.value("level") == 1);
    CHECK(game.value("practice") == 0);
}

}  // namespace
}  // namespace nova::test
