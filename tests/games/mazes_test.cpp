// The engine with mazes other than the games' own.

#include <random>

#include "games/support/cabinet.h"
#include "support/repeated.h"

namespace nova::test {
namespace {

using Rows = std::vector<std::string>;

constexpr std::array kEngineGames{Game::Arcade, Game::Dash};

std::string blockOf(const Rows& rows, const std::string& end = "LAST_MAZE") {
    std::string text;
    for (const std::string& row : rows) text += "DATA \"" + row + "\"\n";
    return text + "DATA " + end + "\n";
}

/// The game's own maze stays below these, where nothing reads it.
Edit mazes(const std::string& blocks) {
    return {"\nMazes:\n", "\nMazes:\n" + blocks};
}

/// It has a tunnel on each axis, dead ends, thin walls, and a narrow door off the house's middle.
Rows smallMaze() {
    return {"#####t######",  //
            "#o....#...o#",  //
            "#.###=###..#",  //
            "t.#hhhhh#.#t",  //
            "#.#######..#",  //
            "#....P.F...#",  //
            "#####t######"};
}

Rows withLetter(Rows rows, int row, int column, char letter) {
    rows.at(row - 1).at(column - 1) = letter;
    return rows;
}

Rows without(Rows rows, char letter, char instead) {
    for (std::string& row : rows) std::ranges::replace(row, letter, instead);
    return rows;
}

Rows turned(const Rows& rows) {
    Rows result(rows[0].size());
    for (const std::string& row : rows) {
        for (std::size_t x = 0; x < row.size(); ++x) result[x].insert(0, 1, row[x]);
    }
    return result;
}

/// Sets the eyes down in each open tile, facing each way out, and follows them to their seat.
constexpr const char* kEyeTest = R"(
DIM eyeTile AS Point, eyeStarts, eyesLost, eyesOnRoute

SUB TryEyes(way)
  IF stepsHome(eyeTile.x, eyeTile.y) = NOT_REACHED THEN EXIT SUB
  IF NOT CanGo(eyeTile, way) THEN EXIT SUB
  PlaceGhost ghosts(INKY), eyeTile.x * 8 + CENTRE_X, eyeTile.y * 8 + CENTRE_Y, way
  ghosts(INKY).place = RETURNING
  SetOff
  INC eyeStarts
  FOR pixel = 1 TO 8 * 150
    StepEyes ghosts(INKY)
    EndStep
    IF NOT IsEyes(ghosts(INKY)) THEN eyesOnRoute -= ghosts(INKY).homing = HOME_BY_ROUTE: EXIT SUB
  NEXT
  INC eyesLost
END SUB

SUB TryTile
  FOR way = UP TO RIGHT
    TryEyes way
  NEXT
  INC eyeTile.x
  IF eyeTile.x = COLUMNS THEN eyeTile.x = 0: INC eyeTile.y
END SUB
)";

struct EyesTried {
    int starts = 0;
    int lost = 0;
    int onRoute = 0;
};

EyesTried tryEyes(Game which, std::vector<Edit> edits) {
    const std::string timing =
        which == Game::Arcade
            ? "SUB SetOff\nEND SUB\nSUB EndStep\nMakeChoices\nEND SUB\n"
            : "SUB SetOff\nPassCentre ghosts(INKY)\nEND SUB\nSUB EndStep\nEND SUB\n";
    edits.push_back({"\nPowerOn\n", kEyeTest + timing + "PowerOn\n"});
    Cabinet game(which, {}, edits);
    REQUIRE(game.faultReport() == "");
    for (int tile = 0; tile < 28 * 34; ++tile) game.act("TryTile");
    return {game.get("eyeStarts"), game.get("eyesLost"), game.get("eyesOnRoute")};
}

constexpr const char* kBoundsTest = R"(
FUNCTION AreGhostsInBounds
  FOR who = BLINKY TO CLYDE
    DIM x = ghosts(who).tile.x, y = ghosts(who).tile.y
    DIM isHome = IsWithin(house, x, y) OR IsWithin(door, x, y)
    IF NOT (isOpen(x, y) OR (isHome AND ghosts(who).place <> ROAMING)) THEN RETURN FALSE
  NEXT
  RETURN TRUE
END FUNCTION

PowerOn
)";

/// Lets the bot play with ghosts that cannot hurt it, and checks that nobody enters a wall.
void playThrough(Game which, const Rows& rows) {
    INFO(nameOf(which), "\n", blockOf(rows));
    Cabinet game(which, {{"autoplay", 1}}, {mazes(blockOf(rows)), {"\nPowerOn\n", kBoundsTest}});
    REQUIRE(game.faultReport() == "");
    game.act("isInvincible = TRUE");
    game.act("dotsLeft += 1");  // one that is nowhere, so that the level lasts
    bool hasClydeLeft = false;
    for (int frame = 0; frame < 1500; ++frame) {
        game.step();
        REQUIRE(game.faultReport() == "");
        REQUIRE(game.is("isOpen(pacman.tile.x, pacman.tile.y)"));
        REQUIRE(game.is("AreGhostsInBounds"));
        hasClydeLeft = hasClydeLeft || game.is("ghosts(CLYDE).place = ROAMING");
    }
    CHECK(hasClydeLeft);
    CHECK(game.value("score") > 0);
}

TEST_CASE("a faulty maze is refused at its row and column, with the cause") {
    struct Faulty {
        Rows rows;
        int row;
        int column;
        std::string cause;
    };
    const Rows good = smallMaze();
    Rows ragged = good;
    ragged[4].pop_back();
    Rows overlong = good;
    overlong[2] += '#';
    const std::vector<Faulty> faults = {
        {ragged, 5, 12, "this row has 11 tiles, but the first has 12"},
        {overlong, 3, 13, "this row has 13 tiles"},
        {Rows(good.begin(), good.end() - 1), 6, 2, "this tunnel has only one end"},
        {{std::string(29, '#')}, 1, 29, "28 tiles wide at most"},
        {Rows(32, "#"), 32, 1, "31 rows at most"},
        {withLetter(good, 2, 4, 'x'), 2, 4, "x is an unknown letter"},
        {withLetter(good, 2, 4, ' '), 2, 4, "a space is an unknown letter"},
        {without(good, 'P', '_'), 1, 1, "it has no start"},
        {withLetter(good, 2, 3, 'P'), 6, 6, "this is a second start"},
        {without(without(good, '.', '_'), 'o', '_'), 1, 1, "it has nothing to eat"},
        {withLetter(good, 2, 9, '#'), 2, 8, "this food cannot be reached"},
        {withLetter(good, 4, 12, '#'), 4, 1, "this tunnel has only one end"},
        {without(good, '=', '#'), 4, 4, "this house has no door"},
        {without(good, 'h', '#'), 1, 1, "it has no house"},
        {withLetter(good, 3, 8, '='), 3, 8, "this is a second door"},
        {withLetter(without(good, '=', '#'), 3, 7, '='), 3, 7, "the door must open on to a path"},
        {withLetter(without(good, '=', '#'), 1, 2, '='), 1, 2, "along one side of the house"},
        {withLetter(good, 4, 6, '#'), 4, 6, "one whole rectangle"},
        {withLetter(good, 5, 5, '.'), 5, 5, "the house needs a wall here"},
        {{"#.hh#", "#.#=#", "#.P.#", "#.###"}, 1, 2, "the house needs a wall here"},
        {withLetter(withLetter(good, 2, 5, '#'), 7, 6, '#'), 1, 6, "only one end"},
        {without(withLetter(good, 2, 5, '#'), 't', '#'), 6, 6, "no path leads from the start"},
    };
    for (const auto& [rows, row, column, cause] : faults) {
        const Cabinet game(Game::Arcade, {}, {mazes(blockOf(rows))});
        INFO(blockOf(rows), game.faultReport());
        const std::optional<Diagnostic>& fault = game.console().fault();
        if (!fault) FAIL("it was accepted");
        const Diagnostic found = fault.value_or(Diagnostic{});
        CHECK(found.hint.starts_with("Row " + std::to_string(row) + ", column " +
                                     std::to_string(column) + ": "));
        CHECK(found.hint.find(cause) != std::string::npos);
        CHECK(found.file == "basic/arcade/board.bas");
        CHECK(found.sourceLine == "DATA \"" + rows.at(row - 1) + "\"");
        CHECK(found.column == 6 + column);
    }
}

TEST_CASE("the levels take a game's mazes in turn, and a fault in a later one shows at once") {
    const Rows second = turned(smallMaze());
    const std::string first = blockOf(smallMaze(), "NEXT_MAZE");
    Cabinet game(Game::Arcade, {}, {mazes(first + blockOf(second))});
    for (const auto& [level, height] : {std::pair{"1", 7U}, {"2", 12U}, {"3", 7U}}) {
        game.act(std::string("StartLevel ") + level);
        CHECK(game.probes()["board"]["source"].items.size() == height);
    }
    const Cabinet faulty(Game::Arcade, {}, {mazes(first + blockOf(withLetter(second, 3, 2, '?')))});
    CHECK(faulty.faultReport().find("Row 3, column 2: ? is an unknown") != std::string::npos);
}

TEST_CASE("a row that is too long for a string is refused at that row") {
    const Cabinet game(Game::Arcade, {}, {mazes(blockOf({std::string(256, '#')}))});
    CHECK(game.faultReport().starts_with("basic/arcade/board.bas:"));
}

TEST_CASE("a game may have 100 mazes") {
    const auto faultWith = [](int count) {
        const std::string blocks =
            repeated(blockOf(smallMaze(), "NEXT_MAZE"), count - 1) + blockOf(smallMaze());
        Cabinet game(Game::Arcade, {}, {mazes(blocks)});
        game.run(60);
        return game.console().fault().value_or(Diagnostic{}).hint;
    };
    CHECK(faultWith(100) == "");
    CHECK(faultWith(101) == "A game has 100 mazes at most.");
}

TEST_CASE("board.map is the board as it is now, and the zones come from the maze") {
    Cabinet game(Game::Arcade, {}, {mazes(blockOf(withLetter(smallMaze(), 6, 3, ':')))});
    game.start();
    game.run(26);
    const debug::Reading board = game.probes()["board"];
    REQUIRE(board["map"].items.size() == 36);
    CHECK(board["map"].at(2).text == std::string(28, '~'));
    CHECK(board["map"].at(3).text == std::string(28, '#'));
    CHECK(board["map"].at(18).text == "########t.#hhhhh#.#t########");
    CHECK(board["map"].at(20).text == "#########.____._...#########");
    CHECK(board["zones"]["noUp"].toJson() == "[10, 20, 1, 1]");
    CHECK(board["zones"]["slow"].items.size() == 16);
}

TEST_CASE("the fruit, Elroy and the house count a maze's own share of dots") {
    Cabinet game(Game::Arcade, {}, {mazes(blockOf(smallMaze()))});
    REQUIRE(game.get("dotTotal") == 25);
    CHECK(game.get("rules.fruitDots(1)") == 7);
    CHECK(game.get("rules.fruitDots(2)") == 17);
    CHECK(game.get("rules.elroyDots(1)") == 2);
    CHECK(game.get("rules.dotLimit(CLYDE)") == 6);
}

TEST_CASE("a tunnel leads from the bottom to the top, and hides whoever is in it") {
    for (const Game which : kEngineGames) {
        Cabinet game(which, {}, {mazes(blockOf(smallMaze()))});
        game.start();
        game.act("isInvincible = TRUE");
        game.act("PlacePacman START_X, START_Y, DOWN");
        game.framesUntil("pacman.tile.y = maze.bottom + 1", 30, holding(Way::Down));
        CHECK_FALSE(game.video().sprites().at(game.get("PACMAN_SPRITE")).enabled);
        game.framesUntil("pacman.tile.y = maze.top + 1", 60, holding(Way::Down));
        CHECK(game.video().sprites().at(game.get("PACMAN_SPRITE")).enabled);
    }
}

TEST_CASE("a door of any width works in any side of the house") {
    for (const Game which : kEngineGames) {
        for (Rows rows : {smallMaze(), withLetter(smallMaze(), 3, 5, '=')}) {
            for (int side = 0; side < 4; ++side, rows = turned(rows)) {
                playThrough(which, rows);
                INFO(blockOf(rows));
                CHECK(tryEyes(which, {mazes(blockOf(rows))}).lost == 0);
            }
        }
    }
}

TEST_CASE("in the games' own mazes, eyes get home from everywhere by the usual rule") {
    for (const Game which : kEngineGames) {
        const EyesTried eyes = tryEyes(which, {});
        CHECK(eyes.starts > 500);
        CHECK(eyes.lost == 0);
        CHECK(eyes.onRoute == 0);
    }
}

TEST_CASE("where the usual rule would trap them, eyes take a route") {
    // The two passages that lead down to the house are walled off.
    const EyesTried eyes = tryEyes(Game::Arcade, {{R"(DATA "######.#####_##_#####.######"
DATA "######.#####_##_#####.######")",
                                                   R"(DATA "######.##############.######"
DATA "######.##############.######")"}});
    CHECK(eyes.onRoute > 100);
    CHECK(eyes.lost == 0);
}

TEST_CASE("scribbled mazes can be played, and eyes get home in them") {
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): every run is the same
    for (int round = 0; round < 6; ++round) {
        Rows rows(14, std::string(16, '#'));
        for (int y = 1; y < 13; ++y) {
            for (int x = 1; x < 15; ++x) rows[y][x] = "####____^^_t"[random() % 12];
        }
        const std::size_t left = 1 + (random() % 9);
        const std::size_t top = 3 + (random() % 7);
        for (std::size_t y = 0; const char* house : {"o._.o", "##=##", "#hhh#", "#####"})
            rows[top - 1 + y++].replace(left, 5, house);
        rows[top - 1][left + 2] = random() % 2 == 0 ? '^' : '_';
        rows[top - 2][left] = 'P';
        const Game which = kEngineGames.at(round % 2);
        playThrough(which, rows);
        INFO(blockOf(rows));
        CHECK(tryEyes(which, {mazes(blockOf(rows))}).lost == 0);
    }
}

}  // namespace
}  // namespace nova::test
