// Games with other ghosts than the usual four.

#include "games/support/cabinet.h"

namespace nova::test {
namespace {

Edit newRows(const std::string& rows) {
    return {"\nCast:\n", "\nCast:\n" + rows};
}

std::vector<Edit> sixGhosts() {
    return {newRows(R"(DATA FIFTH, "Sue", GREEN, TOP_MIDDLE, "Mirrors you"
DATA SIXTH, "Tim", BROWN, BOTTOM_MIDDLE, "Guards the fruit"
)"),
            {"    CASE PINKY   ",
             R"(    CASE FIFTH: SetPoint ghost.target, 27 - pacman.tile.x, pacman.tile.y
    CASE SIXTH: SetPoint ghost.target, FRUIT_X \ TILE_SIZE, FRUIT_Y \ TILE_SIZE
    CASE PINKY   )"}};
}

TEST_CASE("a row and a rule give a ghost its colour, seat, card, switch and turn to leave") {
    for (const Game which : {Game::Arcade, Game::Dash}) {
        CAPTURE(nameOf(which));
        Cabinet game(which, {}, sixGhosts());
        game.run(130);
        CHECK(game.shows("Mirrors you"));
        CHECK(game.shows("TIM"));
        game.start();
        CHECK(game.video().sprites().at(game.get("PACMAN_SPRITE")).enabled);
        CHECK(game.video().sprites().at(game.get("BodySprite(SIXTH)")).enabled);
        CHECK(game.actor("fifth")["label"].text == "Sue");
        CHECK(game.actor("fifth")["rule"].text == "Sue: Mirrors you.");
        CHECK(game.actor("fifth")["pos"].at(0).number == 103);
        CHECK(game.actor("sixth")["pos"].at(0).number == 119);
        CHECK(game.probes()["counters"]["sixth"]["limit"].number == 30);

        game.act("isInvincible = TRUE");
        game.framesUntil("ghosts(FIFTH).place = ROAMING");
        CHECK(game.is("ghosts(CLYDE).place = ROAMING AND ghosts(SIXTH).place = WAITING"));
        game.framesUntil("StateOf(ghosts(SIXTH)) = CHASE_STATE");
        game.run(30);
        CHECK(game.pixelsOf("GREEN") > 60);
        CHECK(game.is("ghosts(FIFTH).target.x = 27 - pacman.tile.x"));
        CHECK(game.is("ghosts(SIXTH).target.y = FRUIT_Y \\ TILE_SIZE"));
    }
}

TEST_CASE("a new ghost has a lesson") {
    Cabinet game(Game::Arcade, {{"lesson", 5}}, sixGhosts());
    game.run(60);
    CHECK(game.actor("fifth")["state"].text == "chase");
    CHECK(game.actor("fifth")["hidden"].isNull());
    CHECK(game.actor("clyde")["hidden"].number == 1);
}

TEST_CASE("any one ghost can be the whole cast, and keeps its own rule") {
    for (const std::string name : {"blinky", "pinky", "inky", "clyde"}) {
        CAPTURE(name);
        const std::string row =
            "DATA " + name + R"(, "Solo", RED, TOP_LEFT, "Alone", END_OF_TABLE)";
        Cabinet game(Game::Arcade, {{"autoplay", 1}}, {newRows(row + "\n")});
        game.act("isInvincible = TRUE");
        game.framesUntil("StateOf(ghosts(firstGhost)) = CHASE_STATE", 3000);
        const debug::Reading actors = game.probes()["actors"];
        CHECK(actors.items.size() == 2);
        CHECK(actors[name]["label"].text == "Solo");
        game.framesUntil("level = 2", 9000);
    }
}

TEST_CASE("a faulty cast is refused, and so is a ghost with no rule") {
    const auto refusal = [](const std::string& rows) {
        Cabinet game(Game::Arcade, {{"autoplay", 1}}, {newRows(rows + "\n")});
        game.runUntil([&] { return !game.faultReport().empty(); }, 3000);
        return game.faultReport();
    };
    for (const auto& [rows, cause] : {
             std::pair{"DATA END_OF_TABLE", "needs at least one ghost"},
             {R"(DATA 6, "Seven", RED, TOP_LEFT, "")", "A row starts with"},
             {R"(DATA 4.5, "Half", RED, TOP_LEFT, "")", "A row starts with"},
             {R"(DATA FIFTH, "Sue", 16, TOP_LEFT, "")", "A ghost's colour is"},
             {R"(DATA FIFTH, "Sue", -1, TOP_LEFT, "")", "A ghost's colour is"},
             {R"(DATA FIFTH, "Sue", RED, 6, "")", "A corner is"},
             {R"(DATA FIFTH, "Sue", RED, TOP_LEFT, END_OF_TABLE)", "lacks its character"},
             {R"(DATA INKY, "Twin", RED, TOP_LEFT, "")", "Another row has this rule"},
             {R"(DATA FIFTH, "Sue", RED, TOP_LEFT, "")", "Sue has no rule yet"},
         }) {
        CHECK(refusal(rows).find(cause) != std::string::npos);
    }
}

TEST_CASE("a ghost's name may have 40 letters, and its character 120") {
    const auto faultWith = [](std::size_t name, std::size_t character) {
        const std::string row = "DATA BLINKY, " + std::string(name, 'n') + ", 15, BOTTOM_RIGHT, " +
                                std::string(character, 'c') + ", END_OF_TABLE\n";
        Cabinet game(Game::Arcade, {}, {newRows(row)});
        game.run(130);
        return game.console().fault().value_or(Diagnostic{}).hint;
    };
    CHECK(faultWith(40, 120) == "");
    CHECK(faultWith(41, 120) == "A ghost's name has 40 letters at most.");
    CHECK(faultWith(40, 121) == "A ghost's character has 120 letters at most.");
}

}  // namespace
}  // namespace nova::test
