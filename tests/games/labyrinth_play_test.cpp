// Labyrinth as a game. labyrinth_mazes_test.cpp has the mazes themselves.
#include <set>
#include <string>

#include "games/support/cabinet.h"
#include "games/support/maze_survey.h"

namespace nova::test {
namespace {

std::string mazeOf(const Machine& game) {
    const debug::Reading probes = game.probes();
    std::string letters;
    for (const debug::Reading& row : probes["board"]["source"].items) letters += row.text;
    return letters;
}

void setDate(Cabinet& game, const std::string& date) {
    game.step({.storedChanges = {{.name = "today", .text = date}}});
    game.run(3);
}

Cabinet atDailyTitle(const std::string& date) {
    Cabinet game(Game::Labyrinth);
    setDate(game, date);
    game.tap(button::kLeft);
    game.run(3);
    return game;
}

/// Plays a game for that score, and returns to the title.
void playFor(Cabinet& game, int points) {
    game.start();
    game.act("AddPoints " + std::to_string(points));
    game.act("lives = 1");
    game.act("LoseLife");
    game.runUntilPhase("title");
    game.run(3);
}

TEST_CASE("labyrinth: the first maze is the title's, and each level and each game has a new one") {
    Cabinet game(Game::Labyrinth);
    std::set<std::string> mazes{mazeOf(game)};
    game.start();
    CHECK(mazes.contains(mazeOf(game)));
    for (int level = 2; level <= 5; ++level) {
        const video::Palette colours = game.video().palette();
        game.act("dotsLeft = 0");
        game.runUntilPhase("ready");
        game.runUntilPhase("play");
        CHECK(surveyMaze(mazeOf(game)).flaw == "");
        CHECK(mazes.insert(mazeOf(game)).second);
        CHECK_FALSE(game.video().palette() == colours);
    }
    game.runUntilPhase("title", 20'000);
    game.run(3);
    CHECK(mazes.insert(mazeOf(game)).second);
}

TEST_CASE("labyrinth: the maze of the day depends on the date, and not on the seed") {
    const auto mazeFor = [](std::uint32_t seed, const std::string& date, std::uint8_t buttons) {
        Machine game = Machine::fromFile("basic/labyrinth.bas",
                                         {.seed = seed, .storedStrings = {{"today", date}}});
        game.run(5);
        game.run(5, holding(buttons));
        return mazeOf(game);
    };
    const std::string daily = mazeFor(1, "2027-01-31", button::kLeft);
    CHECK(mazeFor(2, "2027-01-31", button::kLeft) == daily);
    CHECK(mazeFor(1, "2027-02-01", button::kLeft) != daily);
    CHECK(mazeFor(1, "2027-01-31", 0) != mazeFor(2, "2027-01-31", 0));
    CHECK_FALSE(Cabinet(Game::Labyrinth).shows("TODAY"));
}

TEST_CASE("labyrinth: Turbo and each day have high scores of their own") {
    Cabinet game = atDailyTitle("2027-12-31");
    playFor(game, 700);
    CHECK(game.value("highScore") == 700);

    game.tap(button::kLeft);
    game.run(3);
    CHECK(game.value("highScore") == 0);
    playFor(game, 300);
    game.act("Toggle options(TURBO)");
    CHECK(game.value("highScore") == 0);
    playFor(game, 900);
    CHECK(game.value("highScore") == 900);
    game.act("Toggle options(TURBO)");
    CHECK(game.value("highScore") == 300);

    game.tap(button::kLeft);
    game.run(3);
    CHECK(game.value("highScore") == 700);
    setDate(game, "2028-01-01");
    CHECK(game.shows("MAZE OF 2028-01-01"));
    CHECK(game.value("highScore") == 0);
    playFor(game, 10);
    CHECK(game.value("highScore") == 10);
}

TEST_CASE("labyrinth: a game that runs past midnight stays in its day's mazes") {
    Cabinet game = atDailyTitle("2027-01-31");
    game.start();
    setDate(game, "2027-02-01");
    game.act("dotsLeft = 0");
    game.runUntilPhase("ready");
    CHECK(game.probes()["values"]["maze"].text == "2027-01-31/2");
}

TEST_CASE("labyrinth: Turbo doubles his speed at the first level") {
    for (const int turbo : {-1, 1}) {
        Cabinet game = Cabinet::inPlay(Game::Labyrinth, {{"turbo", turbo}});
        game.step();
        const int before = game.seePlayer().pixel.x;
        game.run(3);
        CHECK(before - game.seePlayer().pixel.x == (turbo > 0 ? 6 : 3));
    }
}

TEST_CASE("labyrinth: the ghosts open each life in another way, and then follow their rules") {
    Cabinet game = Cabinet::inPlay(Game::Labyrinth);
    game.act("isInvincible = TRUE");
    std::set<std::string> openings;
    for (int life = 0; life < 8; ++life) {
        game.act("StartLife");
        game.runUntilPhase("play");
        game.run(200);
        CHECK(game.actor("blinky")["note"].text == "opening with random turns");
        openings.insert(game.actor("blinky")["pos"].toJson() + game.actor("pinky")["pos"].toJson());
    }
    CHECK(openings.size() >= 6);
    game.framesUntil("NOT IsStraying(ghosts(BLINKY))", 300);
    game.run(20);
    CHECK(game.actor("blinky")["decision"]["target"].items.size() == 2);
}

TEST_CASE("labyrinth: the fruit keeps to the corridors from tunnel to tunnel, and can be caught") {
    Cabinet game = Cabinet::inPlay(Game::Labyrinth);
    game.act("isInvincible = TRUE");
    const std::string isOutOfSight = "tourAt.x < -8 OR tourAt.x > SCREEN_WIDTH + 8";
    for (int tour = 0; tour < 6; ++tour) {
        game.act("dotsLeft = 0");
        game.runUntilPhase("ready");
        game.runUntilPhase("play");
        game.act("pacman.stall = 1E6");
        game.act("PlacePacman 3, 28, LEFT");  // in the frame, where no fruit comes
        game.act("dotsLeft = dotTotal - rules.fruitDots(1)");
        game.step();
        CHECK(game.is(isOutOfSight));
        bool hasPassedDoor = false;
        while (game.is("fruitFrames > 0")) {
            REQUIRE(game.is("isOpen(tourTile.x, tourTile.y)"));
            hasPassedDoor = hasPassedDoor || game.is("IsSame(tourTile, doorstepTile)");
            game.step();
        }
        CHECK(hasPassedDoor);
        CHECK(game.is(isOutOfSight));
    }

    const int score = game.value("score");
    game.act("PlacePacman DOORSTEP_X - 4, DOORSTEP_Y, LEFT");
    game.act("dotsLeft = dotTotal - rules.fruitDots(2)");
    game.framesUntil("fruitPointsFrames > 0");
    CHECK(game.value("score") == score + game.get("rules.fruitPoints"));
}

}  // namespace
}  // namespace nova::test
