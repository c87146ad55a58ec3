#include "games/support/cabinet.h"
#include "video/compositor.h"

namespace nova::test {
namespace {

std::string keyOf(Game game) {
    return game == Game::Nova ? "high" : "highScore";
}

/// The games look for a new high score four times a second.
void tell(Cabinet& game, Game which, float highScore) {
    game.step({.storedChanges = {{keyOf(which), highScore}}});
    game.run(14);
}

bool showsUnranked(const Cabinet& game) {
    return game.shows("UNRANKED");
}

TEST_CASE("a helped game says so and sets no record, and the next one counts again") {
    for (const Game which : kAllGames) {
        CAPTURE(nameOf(which));
        Cabinet game = Cabinet::inPlay(which);
        CHECK_FALSE(showsUnranked(game));
        game.step({.help = Help::BeforeFrame});
        CHECK(showsUnranked(game));

        const double best = game.console().storage().recall(keyOf(which));
        StoredNumbers kept;
        game.runKeeping(kept, 200, holding(button::kLeft));
        REQUIRE(game.value("score") > best);
        CHECK(kept.empty());
        if (which != Game::Nova) CHECK_FALSE(game.is("IsRecord"));

        game.act(which == Game::Nova ? "LV=1" : "lives = 1");
        game.runUntilPhase("title", 20'000);
        game.start();
        CHECK_FALSE(showsUnranked(game));
        game.runKeeping(kept, 200, holding(button::kLeft));
        CHECK(kept[keyOf(which)] == static_cast<float>(game.value("score")));
    }
}

TEST_CASE("the high score on screen follows the visitor's, up and down") {
    for (const Game which : kAllGames) {
        CAPTURE(nameOf(which));
        Cabinet game = Cabinet::inPlay(which);
        tell(game, which, 987654);
        CHECK(game.shows("987654"));
        tell(game, which, 321);
        CHECK(game.shows(which == Game::Nova ? "000321" : "  321  "));
    }
}

TEST_CASE("a title that hears of a high score looks as if it had known it all along") {
    for (const Game which : kAllGames) {
        CAPTURE(nameOf(which));
        Cabinet told(which, {{keyOf(which), 987654.0F}});
        Cabinet knowing(which, {{keyOf(which), 321.0F}});
        told.run(30);
        tell(told, which, 321);
        knowing.run(45);
        video::Picture toldPicture;
        video::Picture knowingPicture;
        video::compose(told.video(), toldPicture);
        video::compose(knowing.video(), knowingPicture);
        CHECK((toldPicture.pixels == knowingPicture.pixels));
    }
}

}  // namespace
}  // namespace nova::test
