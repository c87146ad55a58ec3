#include <doctest/doctest.h>

#include <set>

#include "games/pacman_game.h"

using namespace nova::test;
using namespace nova::test::pacman;

TEST_CASE("pacman: the title is up at once, and Start leads through READY to play") {
    Game game;
    game.run(4);
    CHECK(game.phase() == "title");
    CHECK(game.shows("FULL PACE"));

    game.step(nova::button::kStart);
    REQUIRE(game.runUntil("ready", 3));
    game.run(119);
    CHECK(game.phase() == "ready");
    CHECK(game.shows("SCORE:000000  HI:000000  LIVES:03 LEVEL:01"));
    CHECK(game.player() == Tile{10, 10});
    CHECK(game.number("PC") == 104);
    REQUIRE(game.runUntil("play", 60));

    game.step(nova::button::kStart);
    game.run(10);
    CHECK(game.phase() == "play");
    CHECK(game.number("SC") > 0);
}

TEST_CASE("pacman: a bot clears a level by input alone, and the next starts full") {
    Game game = Game::inPlay();
    REQUIRE(game.botUntil([&] { return game.phase() == "cleared"; }));
    CHECK(game.number("PC") == 0);
    const int score = game.number("SC");
    CHECK(score >= 1200);
    CHECK((score - 1200) % 200 == 0);

    int flashes = 0;
    bool white = false;
    while (game.phase() == "cleared") {
        const bool was = std::exchange(white, game.video().palette().get(14).red == 255);
        flashes += white && !was ? 1 : 0;
        game.step();
    }
    CHECK(flashes == 3);
    REQUIRE(game.runUntil("play"));
    CHECK(game.number("LN") == 2);
    CHECK(game.number("PC") == 104);
    CHECK(game.number("SC") == score);
}

TEST_CASE("pacman: an early tap is kept until its turning, from a pad, WASD or an arrow") {
    Game game = Game::inPlay();
    SUBCASE("pad") {
        game.step(buttonFor(Way::Up));
    }
    SUBCASE("letter") {
        game.type("w");
    }
    SUBCASE("capital") {
        game.type("W");
    }
    SUBCASE("arrow") {
        game.type("\x1E");
    }
    game.run(18);
    CHECK(game.player().x == 7);
    CHECK(game.player().y < 10);
}

TEST_CASE("pacman: the later of two held buttons wins, and the other counts after it") {
    Game game = Game::inPlay();
    game.step(buttonFor(Way::Left));
    for (int frame = 0; frame < 14; ++frame) game.step(buttonFor(Way::Left) | buttonFor(Way::Up));
    CHECK(game.player() == Tile{7, 9});
    for (int frame = 0; frame < 12; ++frame) game.step(buttonFor(Way::Left));
    CHECK(game.player() == Tile{6, 7});
}

TEST_CASE("pacman: a wall stops him, after 10 for each pellet and 50 for a power pellet") {
    Game game = Game::inPlay();
    game.run(50);
    CHECK(game.number("PX") == 16);
    CHECK(game.number("SC") == (7 * 10) + 50);
    CHECK(game.number("PC") == 104 - 8);
    CHECK(game.video().bitmap().at((16 * 2) + 8, 176) == 0);
    CHECK(game.video().bitmap().at((16 * 11) + 8, 176) != 0);
}

TEST_CASE("pacman: the door is closed to him") {
    Game game = Game::inPlay({kHarmlessGhosts});
    REQUIRE(game.walkTo({9, 5}));
    for (int frame = 0; frame < 30; ++frame) {
        game.step(buttonFor(Way::Down));
        REQUIRE(game.player() != Tile{10, 6});
        REQUIRE(game.player() != Tile{9, 6});
    }
}

TEST_CASE("pacman: the tunnel leads to the other side, both ways") {
    Game game = Game::inPlay({kHarmlessGhosts});
    REQUIRE(game.walkTo({1, 5}));
    for (int frame = 0; frame < 4; ++frame) game.step(buttonFor(Way::Left));
    CHECK(game.number("PX") == 0);
    game.step();
    CHECK(game.number("PX") == 304);
    game.step(buttonFor(Way::Right));
    CHECK(game.number("PX") == 0);
}

TEST_CASE("pacman: a death costs a life and leaves the maze as it was") {
    Game game = Game::inPlay();
    REQUIRE(game.runUntil("dying"));
    CHECK(game.video().collision(0) != 0);
    const int pellets = game.number("PC");
    std::set<int> shapes;
    while (game.phase() == "dying") {
        shapes.insert(game.video().sprites()[0].shape);
        game.step();
    }
    CHECK(shapes.size() == 8);
    CHECK(game.phase() == "ready");
    CHECK(game.number("LV") == 2);
    CHECK(game.number("PC") == pellets);
    CHECK(game.player() == Tile{10, 10});
    CHECK(game.ghost(kBlinky).state == State::House);
}

TEST_CASE("pacman: the third death ends the game") {
    Game game = Game::inPlay();
    REQUIRE(game.runUntil("over"));
    CHECK(game.number("LV") == 0);
    const int score = game.number("SC");

    SUBCASE("a key restarts it, but not one pressed in the first second") {
        game.type("w");
        game.run(90);
        CHECK(game.phase() == "over");
        game.type("w");
        REQUIRE(game.runUntil("play", 200));
        CHECK(game.number("LV") == 3);
        CHECK(game.number("SC") == 0);
        CHECK(game.number("PC") == 104);
        CHECK(game.number("HI") == score);
    }
    SUBCASE("left alone, it goes back to the title") {
        CHECK_FALSE(game.runUntil("title", 1100));
        CHECK(game.runUntil("title", 200));
    }
}

TEST_CASE("pacman: half pace halves everyone's speed") {
    for (const bool half : {false, true}) {
        Game game;
        game.run(5);
        game.type(half ? "d\r" : "da\r");
        REQUIRE(game.runUntil("play"));
        const int x = game.number("PX");
        const int y = game.number("GY", kBlinky);
        game.run(8);
        CHECK(x - game.number("PX") == (half ? 16 : 32));
        CHECK(y - game.number("GY", kBlinky) == (half ? 8 : 16));
    }
}

TEST_CASE("pacman: left alone, a silent demo plays and sets no record") {
    Game game;
    CHECK_FALSE(game.runUntil("demo", 590));
    REQUIRE(game.runUntil("demo", 20));
    game.run(200);
    CHECK(game.number("SC") >= 200);
    CHECK(game.number("HI") == 0);
    CHECK(game.lastStored() == 0);
    CHECK(game.loudness(30) < 0.001);

    SUBCASE("it ends at the title") {
        CHECK(game.runUntil("title"));
    }
    SUBCASE("Start begins a real game") {
        game.step(nova::button::kStart);
        REQUIRE(game.runUntil("ready", 3));
        CHECK(game.loudness(60) > 0.01);
        CHECK(game.number("SC") == 0);
        CHECK(game.number("PC") == 104);
    }
}

TEST_CASE("pacman: the high score is recalled, and stored once it is beaten") {
    Game game({}, 100);
    game.start();
    game.run(32);
    CHECK(game.shows("SCORE:000070  HI:000100"));
    CHECK(game.lastStored() == 0);
    game.run(10);
    CHECK(game.shows("SCORE:000120  HI:000120"));
    CHECK(game.lastStored() == 120);
}

TEST_CASE("pacman: the jingle ends before play, and the siren and effects share no voice") {
    Game game;
    game.run(5);
    game.step(nova::button::kStart);
    game.run(10);
    CHECK(game.sound().playing());
    const std::string jingle(game.sound().musicText(1));
    REQUIRE(game.runUntil("play"));
    CHECK(game.sound().musicText(1) != jingle);

    const auto heard = [&game](int note, int wave) { return game.effectStarted(note, wave); };
    const auto within = [&game](int frames, const auto& done) {
        return game.runUntil(done, frames);
    };
    CHECK(within(8, [&] { return heard(60, 64); }));
    CHECK(within(4, [&] { return heard(64, 64); }));
    CHECK(within(4, [&] { return heard(60, 64); }));
    CHECK(within(30, [&] { return heard(72, 16); }));
    game.run(200);
    CHECK(game.sound().playing());
    CHECK(game.loudness(30) > 0.005);
    REQUIRE(game.runUntil("dying"));
    CHECK_FALSE(game.sound().playing());
    CHECK(within(61, [&] { return heard(40, 128); }));
}
