#include "games/arcade_bench.h"

namespace nova::test::arcade_rules {
namespace {

TEST_CASE("arcade rules: the board has the arcade's walls, dots, tunnel and no-up tiles") {
    Bench game = Bench::atLevel(1);
    game.act("SetPoint pacman.tile, 0, 0");  // a cursor, so that few questions need compiling
    const auto holds = [&](const std::string& table, const std::string& test = "") {
        return game.is(table + "(pacman.tile.x, pacman.tile.y)" + test);
    };
    for (int y = 0; y < std::ssize(kBoard); ++y) {
        game.act("pacman.tile.x = -2");
        for (int x = -2; x < kColumns + 2; ++x) {
            const Point tile{x, y};
            CAPTURE(tile);
            CHECK(holds("isOpen") == isOpen(tile));
            CHECK(holds("isSlow") == (symbolAt(tile) == 't'));
            CHECK(holds("isNoUp") == isNoUp(tile));
            CHECK(holds("food", " = DOT") == (symbolAt(tile) == '.'));
            CHECK(holds("food", " = ENERGIZER") == (symbolAt(tile) == 'o'));
            game.act("INC pacman.tile.x");
        }
        game.act("INC pacman.tile.y");
    }
    CHECK(game.get("dotsLeft") == kDots);
    CHECK(game.console().video().bitmap().width() == 224);
    CHECK(game.console().video().bitmap().height() == 288);
}

TEST_CASE("arcade rules: every life and level starts from the same places") {
    Bench game = Bench::quiet();
    game.run(700);
    SUBCASE("a new game") {
        game = Bench::started();
    }
    SUBCASE("after a death") {
        game.meet("BLINKY");
    }
    SUBCASE("the next level") {
        game.act("dotsLeft = 1");
        game.eatDots(1);
    }
    game.framesUntil("phase = GET_READY");

    CHECK(game.pacman() == Point{111, 212});
    CHECK(game.heading("pacman") == Way::Left);
    constexpr std::array<Point, 4> kStarts{{{111, 116}, {111, 140}, {95, 140}, {127, 140}}};
    constexpr std::array kFacings{Way::Left, Way::Down, Way::Up, Way::Up};
    for (std::size_t i = 0; i < kGhosts.size(); ++i) {
        CHECK(game.ghost(kGhosts[i]) == kStarts[i]);
        CHECK(game.heading(kGhosts[i]) == kFacings[i]);
        CHECK(game.state(kGhosts[i]) == (i == 0 ? State::Scatter : State::House));
    }
}

TEST_CASE("arcade rules: the tunnel wraps between pixels -16 and 239") {
    for (const auto& [way, from, to] : {std::tuple{Way::Left, -16, 239}, {Way::Right, 239, -16}}) {
        Bench game = Bench::quiet();
        game.placePacman({from, 140}, way);
        game.placeGhost("BLINKY", {from, 140}, way);
        game.prime("pacman");
        game.prime("BLINKY");
        game.halfFrame();
        CHECK(game.pacman() == Point{to, 140});
        CHECK(game.ghost("BLINKY") == Point{to, 140});
    }
}

}  // namespace
}  // namespace nova::test::arcade_rules
