// The menus under a finger or a mouse, and the keys that the prompts name.

#include "games/support/cabinet.h"

namespace nova::test {
namespace {

using namespace button;

constexpr std::array kEngineGames{Game::Arcade, Game::Dash, Game::Labyrinth};

Input pointing(Point at, bool isDown, std::uint8_t swipe = 0) {
    return {.swipeButtons = swipe,
            .pointer = Pointer{.x = static_cast<std::uint16_t>(at.x),
                               .y = static_cast<std::uint16_t>(at.y),
                               .isDown = isDown}};
}

Point placeOf(const Cabinet& game, std::string_view words) {
    const std::optional<Point> place = game.find(words);
    REQUIRE_MESSAGE(place.has_value(), "the screen does not say ", std::string(words));
    return *place;
}

/// A finger has no place once it is lifted.
void touch(Cabinet& game, Point at) {
    game.step(pointing(at, true));
    game.step();
}

void touch(Cabinet& game, std::string_view words) {
    touch(game, placeOf(game, words));
}

void stroke(Cabinet& game, Point from, std::initializer_list<std::uint8_t> swipes) {
    game.step(pointing(from, true));
    for (const std::uint8_t swipe : swipes) {
        game.step(pointing(from, true, swipe));
        game.run(3, pointing(from, true));
    }
    game.step();
}

Cabinet atTitle(Game which) {
    Cabinet game(which);
    game.run(20);
    return game;
}

Cabinet atPanel(Game which) {
    Cabinet game = atTitle(which);
    touch(game, "FOR PRACTICE");
    touch(game, "PLAY (ENTER)");
    game.runUntilPhase("play");
    touch(game, "ENTER/TAP:MENU");
    return game;
}

TEST_CASE("a click starts a game as it ends, and a hover, a drag or a swipe does not") {
    for (const Game which : kAllGames) {
        CAPTURE(nameOf(which));
        Cabinet game = atTitle(which);
        const Point prompt = placeOf(game, "ENTER OR TAP");
        game.run(2, pointing(prompt, false));
        game.step(pointing(prompt, true));
        game.step(pointing(prompt + Point{40, 0}, true));
        game.step(pointing(prompt, false));
        stroke(game, prompt, {kLeft});
        game.step(pointing(prompt, true));
        game.step(swiping(kLeft));  // a flick, which ends in the frame of its swipe
        game.run(5, pointing(prompt, true));
        CHECK(game.phase() == "title");
        game.step(pointing(prompt + Point{5, 5}, false));
        CHECK(game.phase() == "ready");
    }
}

TEST_CASE("a tap anywhere starts a game from the demo") {
    for (const Game which : kAllGames) {
        CAPTURE(nameOf(which));
        Cabinet game(which);
        game.runUntilPhase("demo");
        game.run(30);
        touch(game, Point{112, 156});
        CHECK(game.phase() == "ready");
    }
}

TEST_CASE("the options open, change, close and play by tap") {
    for (const Game which : kEngineGames) {
        CAPTURE(nameOf(which));
        Cabinet game = atTitle(which);
        touch(game, "DOWN FOR OPTIONS");
        const Point line = placeOf(game, "SWIPE HOLDS");
        touch(game, line + Point{0, -12});
        CHECK(game.shows("SWIPE HOLDS     OFF"));
        touch(game, line + Point{0, 11});
        CHECK(game.shows("SWIPE HOLDS      ON"));
        touch(game, line + Point{0, -13});
        CHECK(game.shows("EARLY TURNS     OFF"));
        touch(game, "is remembered");
        Cabinet playing = game;
        touch(game, "BACK");
        CHECK(game.shows("TO START"));
        touch(playing, "PLAY");
        CHECK(playing.phase() == "ready");
    }
}

TEST_CASE("a stroke that curves does one thing in a menu, and goes on steering in play") {
    for (const Game which : kEngineGames) {
        CAPTURE(nameOf(which));
        Cabinet game = atTitle(which);
        stroke(game, {100, 100}, {kDown, kRight});
        CHECK(game.shows("EARLY TURNS      ON"));
        stroke(game, {100, 100}, {kDown, kRight, kDown});
        CHECK(game.shows("SWIPE HOLDS      ON"));
        stroke(game, {100, 100}, {kRight});
        CHECK(game.shows("SWIPE HOLDS     OFF"));
    }
    for (const Game which : kAllGames) {
        CAPTURE(nameOf(which));
        Cabinet game = Cabinet::inPlay(which);
        stroke(game, {100, 100}, {kLeft, kRight});
        game.run(8);
        CHECK(game.seePlayer().way == Way::Right);
    }
}

TEST_CASE("practice is set up by tap") {
    for (const Game which : kEngineGames) {
        CAPTURE(nameOf(which));
        Cabinet game = atTitle(which);
        touch(game, "UP FOR PRACTICE");
        for (const char* words : {">", ">", ">", "<", "LEVEL", "INVINCIBLE", "PLAY (ENTER)"})
            touch(game, words);
        CHECK(game.value("level") == 3);
        CHECK(game.is("isPractice AND isInvincible"));
    }
}

TEST_CASE("each line of the practice panel does what it says, and a tap beside it resumes") {
    for (const Game which : kEngineGames) {
        CAPTURE(nameOf(which));
        const Cabinet panel = atPanel(which);
        const auto after = [&](const auto& target) {
            Cabinet game = panel;
            touch(game, target);
            return game;
        };
        CHECK(after("RESUME").is("menu = NO_MENU AND phase = IN_PLAY"));
        CHECK(after(Point{8, placeOf(panel, "END").y}).is("menu = NO_MENU AND phase = IN_PLAY"));
        CHECK(after("SPEED").shows("1/2"));
        CHECK(after("RESTART LEVEL").is("level = 1 AND phase = GET_READY"));
        CHECK(after("SKIP LEVEL").value("level") == 2);
        CHECK(after("END PRACTICE").phase() == "title");
    }
}

TEST_CASE("Nova Pac-Man's pace is chosen by tap, at the title and after a game") {
    Cabinet title = atTitle(Game::Nova);
    Cabinet over = Cabinet::inPlay(Game::Nova);
    over.runUntilPhase("over", 20'000);
    over.run(70);
    for (Cabinet game : {title, over}) {
        const std::string phase = game.phase();
        touch(game, "HALF PACE");
        CHECK(game.is("PACE=.5"));
        touch(game, "FULL PACE");
        CHECK(game.is("PACE=1"));
        stroke(game, {20, 20}, {kRight, kLeft, kUp});
        CHECK(game.is("PACE=.5"));
        CHECK(game.phase() == phase);
        touch(game, "ENTER OR TAP");
        CHECK(game.phase() == "ready");
    }
}

TEST_CASE("prompts follow the names of the keys, from the longest to none") {
    const std::string name(KeyNames::kLongest, 'W');
    const Input longest{.keyNames = KeyNames({name, name, name, name, name, name, name})};
    const Input none{.keyNames = KeyNames(KeyNames::List{})};
    const Input letters{.keyNames = KeyNames({"I", "J", "K", "L", "", "", "Q"})};
    for (const Game which : kAllGames) {
        CAPTURE(nameOf(which));
        Cabinet game = atTitle(which);
        game.run(2, longest);
        CHECK(game.shows(which == Game::Nova ? "PRESS " + name + " OR TAP"
                                             : name + " OR TAP TO START"));
        game.run(2, letters);
        CHECK(game.shows("Q OR TAP"));
        CHECK(game.shows(which == Game::Nova ? "I J K L" : "K FOR OPTIONS"));
        CHECK_FALSE(game.shows("WW"));
        game.run(2, none);
        CHECK(game.shows("TAP TO START"));
        CHECK_FALSE(game.shows("OR TAP"));
    }
    for (const Game which : kEngineGames) {
        Cabinet game = atPanel(which);
        touch(game, "RESUME");
        game.step(longest);
        CHECK(game.row(2).ends_with(name + "     1"));
        game.step(letters);
        CHECK(game.row(2).ends_with("Q/TAP:MENU       1"));
    }
}

}  // namespace
}  // namespace nova::test
