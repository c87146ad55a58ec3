#include <algorithm>
#include <ranges>

#include <set>

#include "games/pacman_cabinet.h"
#include "support/music_text.h"

using namespace nova::test;
using namespace nova::test::pacman;

namespace {

/// The digits that are drawn after each label.
std::string scoreLineOf(const Cabinet& game) {
    constexpr int kLetterSize = 8;
    constexpr int kGap = 3;
    auto model = game.video().bitmap();
    const auto isDrawnAt = [&](char digit, int left) {
        model.text(left, 0, 1, {&digit, 1}, 1, 0);
        return std::ranges::all_of(std::views::iota(0, kLetterSize), [&](int y) {
            return std::ranges::equal(model.row(y).subspan(left, kLetterSize),
                                      game.video().bitmap().row(y).subspan(left, kLetterSize));
        });
    };
    std::string line;
    for (const auto& [label, digits] :
         {std::pair<std::string, int>{"SCORE", 6}, {"HI", 6}, {"LIVES", 1}, {"LEVEL", 2}}) {
        const int end =
            game.find(label).value().x + (static_cast<int>(label.size()) * kLetterSize / 2);
        if (!line.empty()) line += ' ';
        for (int i = 0; i < digits; ++i) {
            for (char digit = '0'; digit <= '9'; ++digit) {
                if (isDrawnAt(digit, end + kGap + (i * kLetterSize))) line += digit;
            }
        }
    }
    return line;
}

}  // namespace

TEST_CASE("pacman: the title is up at once, and Start leads through READY to play") {
    NovaCabinet game;
    game.run(3);
    CHECK(game.phase() == "title");
    CHECK(game.shows("FULL PACE"));

    game.step(holding(nova::button::kStart));
    game.runUntilPhase("ready", 3);
    game.run(119);
    CHECK(game.phase() == "ready");
    CHECK(scoreLineOf(game) == "000000 000000 3 01");
    CHECK(game.seePlayer().tile == Point{10, 10});
    CHECK(game.get("PC") == 104);
    game.runUntilPhase("play", 60);

    game.step(holding(nova::button::kStart));
    game.run(10);
    CHECK(game.phase() == "play");
    CHECK(game.get("SC") > 0);
}

TEST_CASE("pacman: a bot clears a level by input alone, and the next starts full") {
    NovaCabinet game = NovaCabinet::inPlay();
    game.botUntil([&] { return game.phase() == "cleared"; });
    CHECK(game.get("PC") == 0);
    const int score = game.get("SC");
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
    game.runUntilPhase("play", kPatience);
    CHECK(game.get("LN") == 2);
    CHECK(game.get("PC") == 104);
    CHECK(game.get("SC") == score);
}

TEST_CASE("pacman: an early tap is kept until its turning, from a pad, WASD or an arrow") {
    NovaCabinet game = NovaCabinet::inPlay();
    SUBCASE("pad") {
        game.step(holding(Way::Up));
    }
    SUBCASE("letter") {
        game.step({.keys = "w"});
    }
    SUBCASE("capital") {
        game.step({.keys = "W"});
    }
    SUBCASE("arrow") {
        game.step({.keys = "\x1E"});
    }
    game.run(17);
    CHECK(game.seePlayer().tile.x == 7);
    CHECK(game.seePlayer().tile.y < 10);
}

TEST_CASE("pacman: the later of two held buttons wins, and the other counts after it") {
    NovaCabinet game = NovaCabinet::inPlay();
    game.step(holding(Way::Left));
    for (int frame = 0; frame < 14; ++frame)
        game.step(holding(nova::button::kLeft | nova::button::kUp));
    CHECK(game.seePlayer().tile == Point{7, 9});
    for (int frame = 0; frame < 12; ++frame) game.step(holding(Way::Left));
    CHECK(game.seePlayer().tile == Point{6, 7});
}

TEST_CASE("pacman: a wall stops him, after 10 for each pellet and 50 for a power pellet") {
    NovaCabinet game = NovaCabinet::inPlay();
    game.run(50);
    CHECK(game.get("PX") == 16);
    CHECK(game.get("SC") == (7 * 10) + 50);
    CHECK(game.get("PC") == 104 - 8);
    CHECK(game.video().bitmap().at((16 * 2) + 8, 176) == 0);
    CHECK(game.video().bitmap().at((16 * 11) + 8, 176) != 0);
}

TEST_CASE("pacman: the door is closed to him") {
    NovaCabinet game = NovaCabinet::inPlay({kHarmlessGhosts});
    game.walkTo({9, 5});
    for (int frame = 0; frame < 30; ++frame) {
        game.step(holding(Way::Down));
        REQUIRE(game.seePlayer().tile != Point{10, 6});
        REQUIRE(game.seePlayer().tile != Point{9, 6});
    }
}

TEST_CASE("pacman: the tunnel leads to the other side, both ways") {
    NovaCabinet game = NovaCabinet::inPlay({kHarmlessGhosts});
    game.walkTo({1, 5});
    for (int frame = 0; frame < 4; ++frame) game.step(holding(Way::Left));
    CHECK(game.get("PX") == 0);
    game.step();
    CHECK(game.get("PX") == 304);
    game.step(holding(Way::Right));
    CHECK(game.get("PX") == 0);
}

TEST_CASE("pacman: a death costs a life and leaves the maze as it was") {
    NovaCabinet game = NovaCabinet::inPlay();
    game.runUntilPhase("dying", kPatience);
    CHECK(game.video().collision(0) != 0);
    const int pellets = game.get("PC");
    std::set<int> shapes;
    while (game.phase() == "dying") {
        shapes.insert(game.video().sprites()[0].shape);
        game.step();
    }
    CHECK(shapes.size() == 8);
    CHECK(game.phase() == "ready");
    CHECK(game.get("LV") == 2);
    CHECK(game.get("PC") == pellets);
    CHECK(game.seePlayer().tile == Point{10, 10});
    CHECK(game.seeGhost(kBlinky).state == State::House);
}

TEST_CASE("pacman: the third death ends the game") {
    NovaCabinet game = NovaCabinet::inPlay();
    game.runUntilPhase("over", kPatience);
    CHECK(game.get("LV") == 0);
    const int score = game.get("SC");

    SUBCASE("a key restarts it, but not one pressed in the first second") {
        game.step({.keys = "w"});
        game.run(90);
        CHECK(game.phase() == "over");
        game.step({.keys = "w"});
        game.runUntilPhase("play", 200);
        CHECK(game.get("LV") == 3);
        CHECK(game.get("SC") == 0);
        CHECK(game.get("PC") == 104);
        CHECK(game.get("HI") == score);
    }
    SUBCASE("left alone, it goes back to the title") {
        CHECK(game.runUntilPhase("title", 1300) > 1100);
    }
}

TEST_CASE("pacman: half pace halves everyone's speed") {
    for (const bool half : {false, true}) {
        NovaCabinet game;
        game.run(5);
        game.step({.keys = half ? "d\r" : "da\r"});
        game.runUntilPhase("play", kPatience);
        const int x = game.get("PX");
        const int y = game.get("GY(1)");
        game.run(8);
        CHECK(x - game.get("PX") == (half ? 16 : 32));
        CHECK(y - game.get("GY(1)") == (half ? 8 : 16));
    }
}

TEST_CASE("pacman: left alone, a silent demo plays and sets no record") {
    NovaCabinet game;
    CHECK(game.runUntilPhase("demo", 610) > 590);
    nova::StoredNumbers kept;
    game.runKeeping(kept, 200);
    CHECK(game.get("SC") >= 200);
    CHECK(game.get("HI") == 0);
    CHECK(kept.empty());
    CHECK(listen(game, 30).loudness < 0.001);

    SUBCASE("it ends at the title") {
        game.runUntilPhase("title", kPatience);
    }
    SUBCASE("Start begins a real game") {
        game.step(holding(nova::button::kStart));
        game.runUntilPhase("ready", 3);
        CHECK(listen(game, 60).loudness > 0.01);
        CHECK(game.get("SC") == 0);
        CHECK(game.get("PC") == 104);
    }
}

TEST_CASE("pacman: the high score is recalled, and stored once it is beaten") {
    nova::StoredNumbers kept{{"high", 100}};
    NovaCabinet game({}, kept);
    game.start();
    game.runKeeping(kept, 32);
    CHECK(scoreLineOf(game).starts_with("000070 000100"));
    CHECK(kept.at("high") == 100);
    game.runKeeping(kept, 10);
    CHECK(scoreLineOf(game).starts_with("000120 000120"));
    CHECK(kept.at("high") == 120);
}

TEST_CASE("pacman: the jingle ends before play, and the siren and effects share no voice") {
    NovaCabinet game;
    game.run(5);
    game.step(holding(nova::button::kStart));
    game.run(10);
    CHECK(game.sound().playing());
    const std::string jingle(musicText(game.sound(), 1));
    game.runUntilPhase("play", kPatience);
    CHECK(musicText(game.sound(), 1) != jingle);

    const auto awaitEffect = [&game](int note, int wave, int mostFrames) {
        game.runUntil([&] { return game.effectStarted(note, wave); }, mostFrames);
    };
    awaitEffect(60, 64, 8);
    awaitEffect(64, 64, 4);
    awaitEffect(60, 64, 4);
    awaitEffect(72, 16, 30);
    game.run(200);
    CHECK(game.sound().playing());
    CHECK(listen(game, 30).loudness > 0.005);
    game.runUntilPhase("dying", kPatience);
    CHECK_FALSE(game.sound().playing());
    awaitEffect(40, 128, 61);
}
