// The bundled bots, and the view that they have of the game.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "games/support/cabinet.h"

namespace nova::test {
namespace {

const StoredNumbers kAutoplay{{"autoplay", 1}};

Edit withBot(const std::string& name) {
    return {"INCLUDE \"bots/demo.bas\"", "INCLUDE \"bots/" + name + ".bas\""};
}

/// Arcade, with these lines at the start of the greedy bot's function.
Cabinet withFirstLines(const std::string& lines) {
    const std::string start = "  DIM spot AS Waypoint, refuge AS Waypoint\n";
    return Cabinet(Game::Arcade, kAutoplay, {withBot("greedy"), {start, start + lines + "\n"}});
}

Diagnostic faultOf(const std::string& lines) {
    Cabinet game = withFirstLines(lines);
    game.runUntil([&] { return game.console().fault().has_value(); }, 400);
    return game.console().fault().value();
}

/// It has dead ends, a tunnel each way, an open yard and a door on the house's side.
const Edit kOddMaze{"Mazes:\n", R"(Mazes:
DATA "#######.######"
DATA "#o..#......#.#"
DATA "###.#......#.#"
DATA "....#####....."
DATA "#.#..=hh#.##.#"
DATA "#.##.####.#o.#"
DATA "#F...P....####"
DATA "#######.######"
DATA LAST_MAZE
)"};

}  // namespace

TEST_CASE("each bot clears an odd maze against one ghost, and the expert does against six") {
    const std::string blinky = "DATA BLINKY, \"Blinky\", RED,    TOP_RIGHT,    \"Follows you\"\n";
    const Edit alone{blinky, blinky + "DATA END_OF_TABLE\n"};
    for (const std::string bot : {"greedy", "demo", "expert"}) {
        CAPTURE(bot);
        Cabinet game(Game::Arcade, kAutoplay, {withBot(bot), kOddMaze, alone});
        game.act("lives = 9");
        game.runUntilPhase("cleared", 8000);
    }

    const Edit six{blinky, blinky + "DATA FIFTH, \"E\", GREEN, TOP_MIDDLE, \"\"\n" +
                               "DATA SIXTH, \"F\", PURPLE, BOTTOM_MIDDLE, \"\"\n"};
    const std::string rule = "    CASE BLINKY                        ' follows him";
    const Edit rules{rule, "    CASE BLINKY, FIFTH, SIXTH"};
    Cabinet game(Game::Arcade, kAutoplay, {withBot("expert"), kOddMaze, six, rules});
    game.act("lives = 9");
    game.runUntilPhase("cleared", 8000);
}

TEST_CASE("the expert clears a level of each game without a death, in half of a frame's budget") {
    for (const Game which : {Game::Arcade, Game::Dash}) {
        CAPTURE(nameOf(which));
        Cabinet game(which, kAutoplay, {withBot("expert")});
        game.runUntilPhase("play");
        std::int32_t most = 0;
        for (int frame = 0; frame < 9000 && game.phase() == "play"; ++frame) {
            game.step();
            most = std::max(most, game.console().vm().spent());
        }
        CHECK(game.phase() == "cleared");
        CHECK(most < 100'000);
    }
}

TEST_CASE("a bot's route leads tile by tile to its target, and a player has neither") {
    Cabinet game = withFirstLines(R"(
  StartSearch
  DO WHILE NextSpot(spot)
    IF spot.tile.x = 1 AND spot.tile.y = 26 THEN RETURN WayTo(spot)
    SearchBeyond spot
  LOOP)");
    game.runUntilPhase("play");
    game.step();
    const debug::Reading pacman = game.actor("pacman");
    const debug::Reading& route = pacman["route"];
    REQUIRE(route.items.size() == std::size_t{2} * 18);
    double x = pacman["tile"].at(0).number;
    double y = pacman["tile"].at(1).number;
    for (std::size_t i = 0; i < route.items.size(); i += 2) {
        CHECK(std::abs(route.at(i).number - x) + std::abs(route.at(i + 1).number - y) == 1);
        x = route.at(i).number;
        y = route.at(i + 1).number;
    }
    CHECK(std::vector{x, y} == std::vector{1.0, 26.0});
    CHECK(pacman["target"].toJson() == "[1, 26]");

    const debug::Reading player = Cabinet::inPlay().actor("pacman");
    CHECK_FALSE(player.has("target"));
    CHECK_FALSE(player.has("route"));
}

TEST_CASE("a bot's nonsense is reported in its own file") {
    constexpr int kHeading = 7;
    for (const std::string answer : {"4", "-2", "1.5"}) {
        const Diagnostic fault = faultOf("RETURN " + answer);
        CHECK(fault.file == "basic/bots/greedy.bas");
        CHECK(fault.line == kHeading);
        CHECK(fault.hint.starts_with("BotWay returned " + answer + ", which is not UP"));
    }
    for (const std::string slip :
         {"RETURN NextSpot(spot)", "SearchBeyond spot", "spot.number = 9999: RETURN WayTo(spot)"}) {
        CAPTURE(slip);
        const Diagnostic fault = faultOf(slip);
        CHECK(fault.file == "basic/bots/greedy.bas");
        CHECK(fault.line == kHeading + 2);
    }
}

TEST_CASE("a bot may ask about a tile that is off the board") {
    Cabinet game = withFirstLines(R"(
  SetPoint spot.tile, -99, 99
  IF IsWall(spot.tile) AND FoodAt(spot.tile) = NO_FOOD THEN RETURN RIGHT)");
    game.framesUntil("pacman.tile.x = 21");
    CHECK(game.seePlayer().way == Way::Right);
}

TEST_CASE("Nova Pac-Man plays itself for the lab, and sets no record") {
    Cabinet game(Game::Nova, {{"autoplay", 3}});
    game.runUntilPhase("play");
    CHECK(game.value("autoplay") == 1);
    CHECK(game.value("level") == 3);
    CHECK(game.value("lives") == 3);
    StoredNumbers kept;
    for (int second = 0; second < 600 && game.phase() != "over"; ++second)
        game.runKeeping(kept, 60);
    CHECK(game.phase() == "over");
    CHECK(game.value("score") > 0);
    CHECK(kept.empty());

    game.run(60);
    game.tap(button::kStart);
    CHECK_FALSE(game.probes()["values"].has("autoplay"));
    CHECK(game.value("level") == 1);
}

}  // namespace nova::test
