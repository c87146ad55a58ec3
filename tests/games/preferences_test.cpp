#include <set>

#include "games/support/greedy_bot.h"
#include "video/compositor.h"

namespace nova::test {
namespace {

const Input kSteady{.preferences = preference::kSteady};
const Input kMarks{.preferences = preference::kMarks};

int greyOf(video::Rgb colour) {
    return ((3 * colour.red) + (6 * colour.green) + colour.blue) / 10;
}

/// The bitmap below the scores, in greys. What moves is a sprite, and so is left out.
std::vector<int> greysOf(const video::Video& video) {
    constexpr int kBelowScores = 24;
    std::array<int, video::Palette::kSize> greys{};
    for (int ink = 0; ink < std::ssize(greys); ++ink)
        greys[ink] = greyOf(video.palette().shown(ink));
    std::vector<int> all;
    for (int y = kBelowScores; y < video.bitmap().height(); ++y) {
        for (const std::uint8_t ink : video.bitmap().row(y)) all.push_back(greys[ink]);
    }
    return all;
}

/// In how many frames some pixel jumps in brightness, against the way that it last jumped.
int flipsIn(Cabinet game, int frames, const Input& input) {
    constexpr int kJump = 10;  // of 255
    game.step(input);
    std::vector<int> before = greysOf(game.video());
    std::vector<int> lastJump(before.size());
    int flips = 0;
    for (; frames > 0; --frames) {
        const video::Video old = game.video();
        game.step(input);
        if (game.video().bitmap() == old.bitmap() && game.video().palette() == old.palette())
            continue;
        std::vector<int> now = greysOf(game.video());
        bool hasFlipped = false;
        for (std::size_t i = 0; i < now.size(); ++i) {
            const int jump = now[i] - before[i];
            if (std::abs(jump) < kJump) continue;
            hasFlipped = hasFlipped || jump * lastJump[i] < 0;
            lastJump[i] = jump;
        }
        flips += hasFlipped ? 1 : 0;
        before = std::move(now);
    }
    return flips;
}

void checkSteadies(const Cabinet& game, int frames) {
    CAPTURE(frames);
    CHECK(flipsIn(game, frames, {}) > 0);
    CHECK(flipsIn(game, frames, kSteady) == 0);
}

Cabinet atTitle(Game which) {
    Cabinet game(which);
    game.run(8);
    return game;
}

Cabinet justCleared(Game which) {
    Cabinet game = Cabinet::inPlay(which);
    game.act(which == Game::Nova ? "PC=1" : "dotsLeft = 1");
    game.runUntilPhase("cleared");
    game.run(which == Game::Nova ? 25 : 115);  // until just before the flashes
    return game;
}

void frighten(Cabinet& game) {
    if (game.game() == Game::Nova) {
        game.framesUntil("FT>0");
    } else {
        game.act("StartFright");
    }
}

/// The sprite of a ghost's body.
int bodyOf(Cabinet& game, int who) {
    return game.game() == Game::Nova ? who + 1
                                     : game.get("BodySprite(" + std::to_string(who) + ")");
}

/// Where a ghost and all that it wears is drawn, when nobody else is near.
std::string silhouetteOf(Cabinet& game, int who) {
    const video::Sprite& body = game.video().sprites().at(bodyOf(game, who));
    std::map<int, std::uint16_t> rows;
    for (const video::Sprite& sprite : game.video().sprites()) {
        if (!sprite.enabled || sprite.x != body.x || std::abs(sprite.y - body.y) > 8) continue;
        for (int row = 0; row < video::kSpriteSize; ++row) {
            rows[sprite.y - body.y + row] |= sprite.mask(game.video().shapes(), row);
        }
    }
    std::string upperHalf;
    for (int row = -5; row < 8; ++row) upperHalf += std::to_string(rows[row]) + " ";
    return upperHalf;
}

TEST_CASE("preferences: steady stops the flashing of the title, of play and of a level's end") {
    for (const Game which : kAllGames) {
        CAPTURE(nameOf(which));
        checkSteadies(atTitle(which), 70);
        checkSteadies(Cabinet::inPlay(which), 35);
        // Labyrinth's next maze is another, and its coming is no flash.
        const bool endsSooner = which == Game::Nova || which == Game::Labyrinth;
        checkSteadies(justCleared(which), endsSooner ? 100 : 125);
    }
}

TEST_CASE("preferences: when steady, fright ends with ghosts half white and then white") {
    const std::map<Game, std::string> expected{{Game::Nova, "blue 239, half 60, white 60"},
                                               {Game::Arcade, "blue 231, half 64, white 64"},
                                               {Game::Labyrinth, "blue 231, half 64, white 64"},
                                               {Game::Dash, "blue 351, half 64, white 64"}};
    for (const Game which : kAllGames) {
        Cabinet game = Cabinet::inPlay(which);
        frighten(game);
        game.step(kSteady);
        const int body = bodyOf(game, 0);
        const auto isWhiteAt = [&](int row) {
            const std::uint64_t pixels =
                game.video().sprites()[body].pixels(game.video().shapes(), row);
            return (pixels >> 44 & 15) == 1;  // the fifth from the left
        };
        const auto coat = [&]() -> std::string {
            if (game.seeGhost(0).state != State::Frightened) return "";
            if (!isWhiteAt(4)) return "blue";
            return isWhiteAt(11) ? "white" : "half";
        };
        CHECK(game.film(coat, kSteady) == expected.at(which));
    }
}

TEST_CASE("preferences: with marks each ghost has an outline of its own, from the next frame") {
    for (const Game which : kAllGames) {
        Cabinet game = Cabinet::inPlay(which);
        for (const Input& input : {Input{}, kMarks, Input{}}) {
            game.step(input);
            std::set<std::string> outlines;
            for (int who = 0; who < 4; ++who) outlines.insert(silhouetteOf(game, who));
            CHECK(outlines.size() == (input == kMarks || which == Game::Dash ? 4 : 1));
        }
    }
}

TEST_CASE("preferences: with marks, fright changes a ghost's outline as well as its colour") {
    for (const Game which : kAllGames) {
        CAPTURE(nameOf(which));
        Cabinet game = Cabinet::inPlay(which);
        const auto outlinesWalking = [&] {
            std::set<std::string> outlines;
            for (int frame = 0; frame < 16; ++frame) {
                game.step(kMarks);
                outlines.insert(silhouetteOf(game, 0));
            }
            return outlines;
        };
        const std::set<std::string> hunting = outlinesWalking();
        frighten(game);
        for (const std::string& outline : outlinesWalking()) CHECK_FALSE(hunting.contains(outline));
    }
}

TEST_CASE("preferences: they change nothing in play, however they are switched") {
    for (const Game which : kAllGames) {
        CAPTURE(nameOf(which));
        Cabinet plain = Cabinet::inPlay(which);
        Cabinet preferring = plain;
        GreedyBot bot(which);
        std::set<std::string> seen;
        for (int frame = 0; !seen.contains("over"); ++frame) {
            REQUIRE(frame < 20'000);
            Input input = frame < 1500 && plain.phase() == "play" ? bot.play(plain) : Input{};
            plain.step(input);
            input.preferences = static_cast<std::uint8_t>(3 - (frame / 100 % 3));
            preferring.step(input);
            if (frame % 20 == 0) REQUIRE(preferring.probes() == plain.probes());
            seen.insert(plain.phase());
            if (plain.seeGhost(0).state == State::Frightened) seen.insert("fright");
        }
        CHECK(seen.contains("fright"));
    }
}

}  // namespace
}  // namespace nova::test
