#include <set>

#include "games/support/cabinet.h"

namespace nova::test {
namespace {

void finishLevel(Cabinet& game, int level) {
    game.act("StartLevel " + std::to_string(level));
    game.act("dotsLeft = 1");
    game.runUntilPhase("cleared");
}

TEST_CASE("arcade: the title is up in the first frame, and introduces each ghost") {
    Cabinet game;
    CHECK(game.phase() == "title");
    CHECK(game.pixelsOf("YELLOW") > 2000);
    CHECK_FALSE(game.shows("BLINKY"));
    game.run(90);
    for (const char* name : {"BLINKY", "PINKY", "INKY ", "CLYDE"}) CHECK(game.shows(name));
}

TEST_CASE("arcade: left alone, the title plays a demo that sets no high score, and comes back") {
    Cabinet game;
    CHECK(game.runUntilPhase("demo") == 600);
    StoredNumbers kept;
    game.runKeeping(kept, 900);
    CHECK(game.phase() == "demo");
    CHECK(game.value("dotsLeft") < 180);
    game.runUntilPhase("title", 4000);
    CHECK(game.value("score") > 1000);
    CHECK(game.value("highScore") == 0);
    CHECK(kept.empty());
}

TEST_CASE("arcade: Start begins a new game from the title, the options and the demo") {
    Cabinet game;
    SUBCASE("title") {
        game.run(200);
    }
    SUBCASE("options") {
        game.tap(button::kDown);
    }
    SUBCASE("demo") {
        game.run(900);
        REQUIRE(game.value("score") > 0);
    }
    game.step(holding(button::kStart));
    CHECK(game.phase() == "ready");
    CHECK(game.shows("READY!"));
    CHECK_FALSE(game.shows("BACK"));
    CHECK(game.value("score") == 0);
    CHECK(game.value("lives") == 3);
    CHECK(game.value("dotsLeft") == 244);
    CHECK(game.runUntilPhase("play") == 258);
    CHECK_FALSE(game.shows("READY!"));
}

TEST_CASE("arcade: Start does nothing during play") {
    Cabinet game = Cabinet::inPlay();
    Cabinet untouched = game;
    game.tap(button::kStart);
    untouched.run(2);
    CHECK(game.probes() == untouched.probes());
}

TEST_CASE("arcade: a direction leaves the demo for the title") {
    Cabinet game;
    game.run(700);
    game.tap(button::kLeft);
    CHECK(game.phase() == "title");
}

TEST_CASE("arcade: options are chosen by swipes alone, and are there at the next visit") {
    Cabinet game;
    StoredNumbers kept;
    using namespace button;
    for (const std::uint8_t swipe : {kDown, kRight, kDown, kDown, kLeft, kDown, kRight}) {
        game.runKeeping(kept, 1, swiping(swipe));
    }
    const StoredNumbers expected{{"earlyTurns", -1}, {"notesRules", 1}, {"variedGhosts", 1}};
    CHECK(kept == expected);
    game.run(1000);
    CHECK(game.shows("BACK"));  // no demo interrupts the choosing
    game.step(swiping(kDown));
    game.step(swiping(kRight));
    CHECK_FALSE(game.shows("BACK"));

    Cabinet later(kept);
    later.tap(kDown);
    CHECK(later.shows("EARLY TURNS     OFF"));
    CHECK(later.shows("SWIPE HOLDS      ON"));
    CHECK(later.shows("NOTES RULES      ON"));
    CHECK(later.shows("GHOSTS       VARIED"));

    Cabinet newcomer;
    newcomer.tap(kDown);
    CHECK(newcomer.shows("GHOSTS AS THE ARCADE"));
}

TEST_CASE("arcade: the seed changes a fright only when the ghosts are varied") {
    const auto frightWith = [](std::uint32_t seed, const StoredNumbers& stored) {
        Machine game = Machine::fromFile("basic/arcade.bas", {.seed = seed, .stored = stored});
        game.step();
        game.step(holding(button::kStart));
        game.run(300);
        game.perform("StartFright");
        game.run(350);
        return game.probes()["actors"].toJson();
    };
    CHECK(frightWith(1, {}) == frightWith(2, {}));
    const StoredNumbers varied{{"variedGhosts", 1}};
    CHECK(frightWith(1, varied) == frightWith(1, varied));
    CHECK(frightWith(1, varied) != frightWith(2, varied));
    CHECK(frightWith(1, varied) != frightWith(1, {}));
}

TEST_CASE("arcade: ghosts reverse when fright begins, or under Notes rules when it ends") {
    for (const bool usesNotes : {false, true}) {
        CAPTURE(usesNotes);
        Cabinet game = Cabinet::inPlay({{"notesRules", usesNotes ? 1 : -1}});
        // Only a reversal takes a ghost out of a tile by another exit than the one it chose.
        const auto reversesNext = [&game] {
            const debug::Reading before = game.actor("blinky")["decision"];
            game.runUntil([&] { return game.actor("blinky")["decision"] != before; }, 30);
            return game.actor("blinky")["decision"]["heading"].text != before["chosen"].text;
        };
        game.act("ghosts(BLINKY).isHidden = TRUE");  // so that he is not eaten
        game.act("isInvincible = TRUE");
        game.run(20);
        game.act("Eat energizers(1)");
        CHECK(reversesNext() == !usesNotes);
        game.runUntil([&] { return game.actor("blinky")["state"].text != "frightened"; }, 360);
        REQUIRE(game.actor("blinky")["state"].text == "scatter");
        CHECK(reversesNext() == usesNotes);
    }
}

TEST_CASE("arcade: the high score is shown, and kept only when it is beaten") {
    StoredNumbers kept{{"highScore", 30}};
    Cabinet game = Cabinet::inPlay(kept);
    game.runUntil([&] { return game.value("score") == 20; }, 100);
    CHECK(game.value("highScore") == 30);
    CHECK(game.console().storeRequests().empty());
    game.runKeeping(kept, 100);
    CHECK(kept.at("highScore") == 70);
    CHECK(Cabinet(kept).value("highScore") == 70);
}

TEST_CASE("arcade: a score in the millions is written in full") {
    Cabinet game = Cabinet::inPlay();
    game.act("AddPoints 3333360");
    game.step();
    CHECK(game.row(2) == " 3333360   3333360        1");
}

TEST_CASE("arcade: a stored high score that makes no sense does not stop the game") {
    CHECK(Cabinet::inPlay({{"highScore", 1e38F}}).value("highScore") == 9999990);
    CHECK(Cabinet::inPlay({{"highScore", -5}}).value("highScore") == 0);
}

TEST_CASE("arcade: the last life ends the game, and the title follows") {
    Cabinet game = Cabinet::inPlay();
    for (const int lives : {3, 2, 1}) {
        game.runUntilPhase("dying", 3000);
        CHECK(game.value("lives") == lives);
        game.run(220);
    }
    CHECK(game.phase() == "over");
    CHECK(game.shows("GAME  OVER"));
    CHECK(game.runUntilPhase("title") == 120);
    CHECK_FALSE(game.shows("GAME  OVER"));
}

TEST_CASE("arcade: intermissions follow levels 2, 5, 9, 13 and 17") {
    const std::map<int, int> sceneAfter{{1, 0}, {2, 1},  {3, 0},  {5, 2},
                                        {9, 3}, {13, 3}, {17, 3}, {21, 0}};
    const std::array<std::string, 3> stars{"ghostInk(PINKY)", "ghostInk(CLYDE)", "ghostInk(INKY)"};
    const Cabinet start = Cabinet::inPlay();
    for (const auto& entry : sceneAfter) {
        CAPTURE(entry.first);
        Cabinet game = start;
        finishLevel(game, entry.first);
        game.run(234);
        CHECK(game.value("scene") == entry.second);
        if (entry.second > 0) {
            const std::string& star = stars.at(entry.second - 1);
            const int inCaption = game.pixelsOf(star);
            game.run(180);
            CHECK(game.pixelsOf(star) > inCaption + 100);
            CHECK(game.console().sound().playing());
            game.runUntilPhase("ready");
            CHECK_FALSE(game.console().sound().playing());
        }
        CHECK(game.phase() == "ready");
        CHECK(game.value("level") == entry.first + 1);
    }
}

TEST_CASE("arcade: a lesson has one ghost, harmless and always chasing, and keeps no score") {
    const std::array inks{"ghostInk(BLINKY)", "ghostInk(PINKY)", "ghostInk(INKY)",
                          "ghostInk(CLYDE)"};
    constexpr int kInky = 2;
    for (int teacher = 0; teacher < 4; ++teacher) {
        CAPTURE(teacher);
        Cabinet game({{"lesson", teacher + 1}});
        game.run(30);
        for (int who = 0; who < 4; ++who) {
            const bool isDimmed = teacher == kInky && who == 0;
            const bool isHidden = who != teacher && !isDimmed;
            CHECK(game.actor(kGhostNames[who])["hidden"].number == (isHidden ? 1 : 0));
            CHECK((game.pixelsOf(inks[who]) > 100) == (who == teacher));
            if (isDimmed) CHECK(game.pixelsOf(inks[who]) > 40);
        }

        game.act("Eat energizers(1)");
        StoredNumbers kept;
        std::set<std::string> seen;
        for (int second = 0; second < 40; ++second) {
            game.runKeeping(kept, 60);
            seen.insert(game.phase() + " " + game.actor(kGhostNames[teacher])["state"].text);
        }
        CHECK(seen == std::set<std::string>{"play chase"});
        CHECK(kept.empty());
    }
    CHECK(Cabinet({{"lesson", 5}}).phase() == "title");
}

TEST_CASE("arcade: the probes say why a ghost is still in the house") {
    Cabinet game = Cabinet::inPlay();
    game.run(100);  // seven dots, as far as the wall
    CHECK(game.actor("inky")["note"].text == "waits for 23 dots");
    CHECK(game.actor("clyde")["note"].text == "waits for 60 dots, after Inky");
    CHECK(game.probes()["counters"]["inky"]["active"].number == 1);
    CHECK(game.probes()["counters"]["clyde"]["active"].number == 0);

    game.runUntilPhase("dying", 3000);
    game.runUntilPhase("play");
    CHECK(game.actor("inky")["note"].text == "waits for 17 dots on the global counter");
    CHECK(game.probes()["counters"]["inky"]["active"].number == 0);
    CHECK(game.probes()["counters"]["global"]["active"].number == 1);
}

TEST_CASE("arcade: the zones that the debugger shades are the ones that the ghosts obey") {
    const Cabinet game;
    const debug::Reading zones = game.probes()["board"]["zones"];
    const auto tilesIn = [&](const std::string& zone, const std::string& table) {
        int count = 0;
        for (std::size_t i = 0; i < zones[zone].items.size(); i += 4) {
            const auto field = [&](int n) {
                return static_cast<int>(zones[zone].at(i + n).number);
            };
            for (int x = field(0); x < field(0) + field(2); ++x, ++count) {
                CHECK(game.number(table + "(" + std::to_string(x) + "," + std::to_string(field(1)) +
                                  ")") != 0);
            }
        }
        return count;
    };
    CHECK(tilesIn("noUp", "isNoUp") == 4);
    CHECK(tilesIn("slow", "isSlow") == 10);
}

}  // namespace
}  // namespace nova::test
