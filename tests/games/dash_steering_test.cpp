#include <map>

#include "games/support/board.h"

namespace nova::test {
namespace {

using Exits = std::map<std::string, int>;

std::string listOf(Point tile) {
    return std::to_string(tile.x) + ", " + std::to_string(tile.y);
}

Point tileOf(const debug::Reading& pair) {
    return {static_cast<int>(pair.at(0).number), static_cast<int>(pair.at(1).number)};
}

std::string centreOf(Point tile) {
    return listOf({(tile.x * 8) + 3, (tile.y * 8) + 4});
}

/// A game in its first chase.
Cabinet chasing() {
    Cabinet game = Cabinet::inPlay(Game::Dash);
    game.act("wave = 1");
    return game;
}

/// Has a monster choose its exit from a tile that it is entering.
debug::Reading decide(Cabinet& game, int who, Point tile, const std::string& heading) {
    const std::string ghost = "ghosts(" + std::to_string(who) + ")";
    game.act("PlaceGhost " + ghost + ", " + centreOf(tile) + ", " + heading);
    game.act("Decide " + ghost);
    return game.actor(kGhostNames[who])["decision"];
}

/// Shadow's choice on his way to his corner, which is moved to `target`.
debug::Reading shadowChooses(Cabinet& game, Point tile, const std::string& heading, Point target) {
    game.act("SetPoint ghosts(BLINKY).corner, " + listOf(target));
    return decide(game, 0, tile, heading);
}

Exits exitsOf(const debug::Reading& decision) {
    Exits exits;
    for (const debug::Reading& exit : decision["exits"].items) {
        exits[exit.name] = static_cast<int>(exit.number);
    }
    return exits;
}

constexpr Point kCrossing{4, 23};

TEST_CASE("dash: exits score their Manhattan distance, and the least wins") {
    Cabinet game = Cabinet::inPlay(Game::Dash);
    const debug::Reading decision = shadowChooses(game, kCrossing, "UP", {14, 23});
    CHECK(exitsOf(decision) == Exits{{"up", 11}, {"left", 11}, {"right", 9}});
    CHECK(decision["chosen"].text == "right");
}

TEST_CASE("dash: a tie of two goes up, left, down, right") {
    Cabinet game = Cabinet::inPlay(Game::Dash);
    struct Case {
        std::string heading;
        Point target;
        std::string chosen;
        std::string tiedWith;
    };
    // In a straight line, the loser would be nearer each time.
    for (const Case& tie :
         {Case{"UP", {-6, 22}, "up", "left"}, Case{"UP", {14, 22}, "up", "right"},
          Case{"DOWN", {3, 33}, "left", "down"}, Case{"DOWN", {14, 24}, "down", "right"}}) {
        const debug::Reading decision = shadowChooses(game, kCrossing, tie.heading, tie.target);
        const Exits exits = exitsOf(decision);
        CHECK(exits.size() == 3);
        CHECK(exits.at(tie.chosen) == 10);
        CHECK(exits.at(tie.tiedWith) == 10);
        CHECK(decision["chosen"].text == tie.chosen);
    }
}

TEST_CASE("dash: a tie of three goes to the first that is allowed") {
    Cabinet game = Cabinet::inPlay(Game::Dash);
    debug::Reading decision = shadowChooses(game, kCrossing, "DOWN", {4, 18});  // straight behind
    CHECK(exitsOf(decision) == Exits{{"left", 6}, {"down", 6}, {"right", 6}});
    CHECK(decision["chosen"].text == "left");
    decision = shadowChooses(game, kCrossing, "RIGHT", {0, 23});
    CHECK(exitsOf(decision) == Exits{{"up", 5}, {"down", 5}, {"right", 5}});
    CHECK(decision["chosen"].text == "up");
}

TEST_CASE("dash: when all candidates tie, a monster still chooses, and never the way back") {
    Cabinet game = Cabinet::inPlay(Game::Dash);
    const std::map<std::string, std::string> chosenWhenHeading{
        {"UP", "up"}, {"LEFT", "up"}, {"DOWN", "left"}, {"RIGHT", "up"}};
    for (const auto& [heading, chosen] : chosenWhenHeading) {
        const debug::Reading decision = shadowChooses(game, kCrossing, heading, kCrossing);
        for (const auto& exit : exitsOf(decision)) CHECK(exit.second == 1);
        CHECK(decision["chosen"].text == chosen);
    }
    const debug::Reading atFork = shadowChooses(game, {4, 32}, "DOWN", {4, 34});
    CHECK(exitsOf(atFork) == Exits{{"left", 3}, {"right", 3}});
    CHECK(atFork["chosen"].text == "left");
}

TEST_CASE("dash: in a dead end a monster turns back, frightened or not") {
    for (const bool isFrightened : {false, true}) {
        CAPTURE(isFrightened);
        Cabinet game = Cabinet::inPlay(Game::Dash);
        game.act("isOpen(6, 32) = FALSE");
        game.act("PlaceGhost ghosts(BLINKY), " + centreOf({9, 32}) + " , LEFT");
        game.act("PassCentre ghosts(BLINKY)");
        if (isFrightened) game.act("ghosts(BLINKY).isBlue = TRUE");
        const auto decision = [&] { return game.actor("blinky")["decision"]; };
        CHECK(decision()["chosen"].text == "left");
        game.runUntil([&] { return tileOf(decision()["tile"]).x == 7; }, 30);
        CHECK(decision()["chosen"].text == "right");
        CHECK(exitsOf(decision()).size() == (isFrightened ? 0 : 1));
        game.runUntil([&] { return tileOf(game.actor("blinky")["tile"]).x == 7; }, 30);
        game.runUntil([&] { return tileOf(game.actor("blinky")["tile"]).x == 9; }, 60);
    }
}

TEST_CASE("dash: eyes get home from every tile, whichever way they set off") {
    // One question to the game for each start, since a frame at a time would take minutes.
    Machine game(Console(compileOrFail(readProjectFile("basic/dash.bas") + R"(
        DIM starts, arrivals
        SUB SendEyesHome(ghost AS Pursuer, x, y)
          FOR way = UP TO RIGHT
            PlaceGhost ghost, x, y, way
            IF CanGo(ghost.tile, way) THEN
              INC starts
              ghost.place = RETURNING
              PassCentre ghost
              FOR pixel = 1 TO 600
                IF IsEyes(ghost) THEN StepEyes ghost
              NEXT
              IF ghost.place = WAITING AND ghost.at.x = ghost.seat.x THEN INC arrivals
            END IF
          NEXT
        END SUB)",
                                       "basic/dash.bas")));
    game.run(2);
    const Maze maze(boardRows(Game::Dash));
    int starts = 0;
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) {
            if (!maze.isFloor({x, y})) continue;
            for (const Way way : kWays) starts += maze.isFloor(maze.next({x, y}, way)) ? 1 : 0;
            game.perform("SendEyesHome ghosts(INKY), " + centreOf({x - kHiddenColumns, y}));
            game.step();
        }
    }
    CHECK(starts > 500);
    CHECK(game.number("starts") == starts);
    CHECK(game.number("arrivals") == starts);
}

TEST_CASE("dash: facing up, ahead is straight up for Speedy and Bashful") {
    Cabinet game = chasing();
    game.act("PlacePacman " + centreOf({10, 30}) + ", UP");
    CHECK(tileOf(decide(game, 0, {6, 9}, "LEFT")["target"]) == Point{10, 30});
    CHECK(tileOf(decide(game, 1, kCrossing, "UP")["target"]) == Point{10, 26});
    CHECK(tileOf(decide(game, 2, kCrossing, "UP")["target"]) == Point{14, 47});
}

TEST_CASE("dash: Pokey retreats inside a diamond of eight steps, which the probes draw") {
    Cabinet game = chasing();
    const auto targetWithHeroAt = [&](Point hero) {
        game.act("PlacePacman " + centreOf(hero) + ", LEFT");
        return tileOf(decide(game, 3, kCrossing, "UP")["target"]);
    };
    constexpr Point kCorner{0, 34};
    CHECK(targetWithHeroAt({11, 23}) == kCorner);
    CHECK(targetWithHeroAt({12, 23}) == Point{12, 23});
    CHECK(targetWithHeroAt({8, 26}) == kCorner);
    CHECK(targetWithHeroAt({8, 27}) == Point{8, 27});  // under 6 tiles in a straight line

    const debug::Reading pokey = game.actor("clyde");
    CHECK(pokey["label"].text == "Pokey");
    std::vector<Point> corners;  // after the start of the line that he measures
    for (const debug::Reading& line : pokey["lines"].items) corners.push_back(tileOf(line));
    CHECK(corners == std::vector<Point>{kCrossing, {8, 19}, {0, 27}, {8, 35}, {16, 27}});
}

TEST_CASE("dash: an orb and each change of wave reverse a monster, and the end of power does not") {
    Cabinet game = Cabinet::inPlay(Game::Dash, {{"notesRules", 1}});  // Arcade's option alone
    game.act("isInvincible = TRUE");
    game.run(20);
    game.act("Eat energizers(1)");
    std::vector<int> reversals;
    debug::Reading last = game.actor("blinky")["decision"];
    game.act("ghosts(BLINKY).isHidden = TRUE");  // so that he is not eaten
    for (int frame = 0; frame < 1000; ++frame) {
        game.step();
        const debug::Reading decision = game.actor("blinky")["decision"];
        if (decision != last && decision["heading"].text != last["chosen"].text) {
            reversals.push_back(frame);
        }
        last = decision;
    }
    constexpr int kChaseBegins = 480 + 400;  // the power, and what was left of scatter
    REQUIRE(reversals.size() == 2);
    CHECK(reversals[0] <= 16);
    CHECK(reversals[1] >= kChaseBegins - 1);
    CHECK(reversals[1] <= kChaseBegins + 16);
}

}  // namespace
}  // namespace nova::test
