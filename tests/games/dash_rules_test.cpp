#include <algorithm>
#include <cmath>

#include "games/support/board.h"

namespace nova::test {
namespace {

Cabinet atLevel(int level) {
    static const Cabinet kStart = Cabinet::inPlay(Game::Dash);
    Cabinet game = kStart;
    game.act("StartLevel " + std::to_string(level));
    game.act("EnterPhase IN_PLAY");
    game.step();
    return game;
}

int xOf(const Cabinet& game, std::string_view actor) {
    return static_cast<int>(game.actor(actor)["pos"].at(0).number);
}

/// How far an actor goes along a row in some frames.
int pixelsGone(Cabinet& game, std::string_view actor, int frames) {
    const int start = xOf(game, actor);
    game.run(frames);
    return std::abs(xOf(game, actor) - start);
}

/// Along the bottom row, towards a corner that lies at the end of it.
int shadowsPixelsIn200Frames(Cabinet game) {
    game.act("SetPoint ghosts(BLINKY).corner, 40, 32");
    game.act("PlaceGhost ghosts(BLINKY), 12, 260, RIGHT");
    game.act("PassCentre ghosts(BLINKY)");
    game.act("waveFrames = -1000");
    game.act("ghostEffort(BLINKY) = 1");
    return pixelsGone(game, "blinky", 200);
}

TEST_CASE("dash: the maze is symmetric and connected, with a tunnel and no dead end") {
    const std::vector<std::string> rows = boardRows(Game::Dash);
    const Maze maze(rows);
    const Maze::Routes routes =
        maze.flood({{13 + kHiddenColumns, 27}}, [](Point, int) { return true; });
    int coins = 0;
    int orbs = 0;
    for (int y = 0; y < maze.height(); ++y) {
        CAPTURE(y);
        CHECK(std::equal(rows[y].begin(), rows[y].end(), rows[y].rbegin()));
        coins += static_cast<int>(std::ranges::count(rows[y], '.'));
        orbs += static_cast<int>(std::ranges::count(rows[y], 'o'));
        for (int x = 0; x < maze.width(); ++x) {
            if (!maze.isFloor({x, y})) continue;
            const auto opens = [&](Way way) { return maze.isFloor(maze.next({x, y}, way)); };
            CHECK(routes[y][x].steps != Maze::kUnreachable);
            CHECK(std::ranges::count_if(kWays, opens) >= 2);
            const Point diagonal = maze.next(maze.next({x, y}, Way::Right), Way::Down);
            CHECK_FALSE((opens(Way::Right) && opens(Way::Down) && maze.isFloor(diagonal)));
        }
    }
    CHECK(coins >= 200);
    CHECK(orbs == 4);
    CHECK(rows != boardRows(Game::Arcade));

    Cabinet game = atLevel(1);
    CHECK(game.value("dotsLeft") == coins + orbs);
    game.act("PlacePacman 11, 188, LEFT");
    game.run(60);
    CHECK(game.seePlayer().tile == Point{25, 23});
}

TEST_CASE("dash: the hero goes a pixel a frame, and each coin costs him one frame") {
    Cabinet game = atLevel(16);
    game.act("isInvincible = TRUE");
    game.act("PlacePacman 12, 260, RIGHT");
    CHECK(pixelsGone(game, "pacman", 90) == 80);
    CHECK(game.value("score") == 100);
    game.act("PlacePacman 12, 260, RIGHT");
    CHECK(pixelsGone(game, "pacman", 40) == 40);
    game.act("StartFright");
    CHECK(pixelsGone(game, "pacman", 40) == 40);
}

TEST_CASE("dash: monsters gain 0.02 of a pixel a frame at each level, up to 0.95") {
    constexpr std::array kPixels{154, 158, 162, 166, 170, 174, 178, 182,
                                 186, 190, 190, 190, 190, 190, 190, 190};
    for (int level = 1; level <= 16; ++level) {
        CAPTURE(level);
        CHECK(shadowsPixelsIn200Frames(atLevel(level)) == kPixels.at(level - 1));
    }
}

TEST_CASE("dash: Shadow is no faster for the last coins") {
    Cabinet game = atLevel(1);
    game.act("Release CLYDE");
    game.act("dotsLeft = 9");
    CHECK(shadowsPixelsIn200Frames(game) == 154);
}

TEST_CASE("dash: monsters go at half speed when frightened or in the tunnel") {
    for (const int level : {1, 16}) {
        Cabinet game = atLevel(level);
        game.act("waveFrames = -1000");  // no reversal
        game.act("PlaceGhost ghosts(BLINKY), 28, 188, LEFT");
        CHECK(pixelsGone(game, "blinky", 40) == 20);
        game.act("PlaceGhost ghosts(BLINKY), 92, 260, RIGHT");
        game.act("ghosts(BLINKY).isBlue = TRUE");
        CHECK(pixelsGone(game, "blinky", 40) == 20);
    }
}

TEST_CASE("dash: four scatters come before endless chase, and they shrink at levels 5 and 11") {
    struct Row {
        int level;
        int scatter;  // seconds
        int chase;
    };
    for (const Row& row : {Row{1, 7, 20}, Row{4, 7, 20}, Row{5, 4, 25}, Row{10, 4, 25},
                           Row{11, 1, 30}, Row{16, 1, 30}}) {
        CAPTURE(row.level);
        Cabinet game = atLevel(row.level);
        game.act("isInvincible = TRUE");
        const auto state = [&] { return game.actor("blinky")["state"].text; };
        for (int wave = 0; wave < 7; ++wave) {
            const bool isScatter = wave % 2 == 0;
            game.run((60 * (isScatter ? row.scatter : row.chase)) - (wave == 0 ? 2 : 1));
            CHECK(state() == (isScatter ? "scatter" : "chase"));
            game.step();
            CHECK(state() == (isScatter ? "chase" : "scatter"));
        }
        CHECK(game.probes()["timers"]["mode"]["limit"].number == 0);
    }
}

TEST_CASE("dash: power lasts 8 seconds, and 0.4 less at each level") {
    for (int level = 1; level <= 16; ++level) {
        CAPTURE(level);
        Cabinet game = atLevel(level);
        game.act("PlacePacman 11, 260, LEFT");
        for (const char* name : {"BLINKY", "PINKY", "INKY", "CLYDE"}) {
            game.act(std::string("ghosts(") + name + ").isHidden = TRUE");
        }
        game.act("Eat energizers(1)");
        game.run(480 - (24 * (level - 1)) - 1);
        CHECK(game.actor("blinky")["state"].text == "frightened");
        game.step();
        CHECK(game.actor("blinky")["state"].text == "scatter");
    }
}

TEST_CASE("dash: swapping tiles is contact, where in Arcade it is a way through") {
    for (const Game which : {Game::Dash, Game::Arcade}) {
        for (const bool isSwap : {true, false}) {
            CAPTURE(isSwap);
            Cabinet game = Cabinet::inPlay(which);
            // In the next step both cross the edge of a tile: head on, or he in the monster's wake.
            game.act("PlacePacman 103, 260, RIGHT");
            game.act(isSwap ? "PlaceGhost ghosts(BLINKY), 104, 260, LEFT"
                            : "PlaceGhost ghosts(BLINKY), 111, 260, RIGHT");
            const bool isDash = which == Game::Dash;
            game.act(isDash ? "pacmanEffort = 159" : "pacmanWheels.turns(USUAL_GAIT) = 1");
            game.act(isDash ? "ghostEffort(BLINKY) = 159"
                            : "ghostWheels(BLINKY).turns(USUAL_GAIT) = 2");
            game.act("pacman.stall = 0");
            game.run(3);
            CHECK(game.phase() == (isDash && isSwap ? "dying" : "play"));
        }
    }
}

TEST_CASE("dash: a frightened monster that swaps tiles with the hero is slain, once") {
    Cabinet game = atLevel(1);
    game.act("StartFright");
    game.act("PlacePacman 110, 220, RIGHT");
    game.act("PlaceGhost ghosts(BLINKY), 112, 220, LEFT");
    game.act("pacman.at.x = 111");
    game.act("pacmanEffort = 159");
    game.act("ghostEffort(BLINKY) = 159");
    game.run(63);
    CHECK(game.actor("blinky")["state"].text == "eaten");
    CHECK(game.value("score") == 200);
}

TEST_CASE("dash: lives come at 10,000, 20,000 and 30,000, and the next goal is shown") {
    Cabinet game = atLevel(1);
    game.act("PlacePacman 11, 260, LEFT");
    const auto shelf = [&] {
        game.step();
        std::vector<float> pixels;
        for (int y = 281; y < 288; ++y) {  // down the first digit of the goal
            pixels.push_back(game.number("VPEEK(3, " + std::to_string((y * 224) + 101) + ")"));
        }
        return pixels;
    };
    std::vector<std::vector<float>> seen;
    for (int won = 0; won < 3; ++won) {
        CAPTURE(won);
        game.act("AddPoints 9990");
        CHECK(game.value("lives") == 3 + won);
        CHECK(game.value("nextLife") == 10000 * (won + 1));
        CHECK(std::ranges::count(seen, shelf()) == 0);
        seen.push_back(shelf());
        game.act("AddPoints 10");
        CHECK(game.value("lives") == 4 + won);
    }
    CHECK(shelf() == std::vector<float>(7, 0));
    game.act("AddPoints 20000");
    CHECK(game.value("lives") == 6);
}

TEST_CASE("dash: the house and the treasure keep Arcade's rules") {
    const Cabinet arcade = Cabinet::inPlay();
    for (const int level : {1, 2, 3, 5, 13}) {
        Cabinet other = arcade;
        other.act("StartLevel " + std::to_string(level));
        const Cabinet dash = atLevel(level);
        for (const char* rule :
             {"dotLimit(INKY)", "dotLimit(CLYDE)", "idleFrames", "fruitPoints"}) {
            const std::string name = std::string("rules.") + rule;
            CHECK(dash.number(name) == other.number(name));
        }
    }
    Cabinet game = atLevel(3);
    CHECK(game.probes()["counters"]["fruit"]["note"].text == "70 coins to go");
    game.act("dotsLeft = dotTotal - 70");
    game.act("OfferFruit");
    game.act("PlacePacman 120, 156, LEFT");
    game.run(10);
    CHECK(game.value("score") == 500);
}

}  // namespace
}  // namespace nova::test
