#include "games/pacman_cabinet.h"

using namespace nova::test::pacman;

TEST_CASE("pacman: the probes report the game, and each decision as it was made") {
    NovaCabinet game = NovaCabinet::inPlay();
    CHECK(game.probes()["actors"]["blinky"]["decision"].isNull());

    game.run(15);  // Blinky has just come out of the door
    const nova::debug::Reading reading = game.probes();
    CHECK(reading["values"].toJson() ==
          R"({"phase": "play", "score": 30, "highScore": 30, "lives": 3, "level": 1, )"
          R"("dotsLeft": 101})");
    CHECK(reading["actors"]["pacman"].toJson() ==
          R"({"player": 1, "colour": 7, "pos": [104, 176], "tile": [6, 10], "dir": "left"})");
    CHECK(reading["actors"]["blinky"]["decision"].toJson() ==
          R"({"count": 1, "tile": [9, 5], "heading": "up", "target": [19, 0], )"
          R"("exits": {"left": 146, "right": 106}, )"
          R"("barred": {"up": "wall", "down": "wall"}, "chosen": "right"})");
    CHECK(reading["actors"]["inky"]["state"].text == "house");
    CHECK(reading["timers"]["mode"]["value"].number == 16);
    CHECK(reading["timers"]["mode"]["limit"].number == 420);
    CHECK(reading["counters"]["inky"].toJson() == R"({"value": 3, "limit": 12, "active": -1})");

    game.run(60);
    const nova::debug::Reading blinky = game.probes()["actors"]["blinky"];
    CHECK(blinky["state"].text == "frightened");
    CHECK(blinky["decision"]["target"].isNull());
}
