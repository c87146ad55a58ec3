#include <cmath>

#include "games/support/cabinet.h"

namespace nova::test {
namespace {

// What the debugger's cards say in Arcade and Dash must be enough to do a ghost's sum by hand.

using debug::Reading;

constexpr int kInky = 2;
constexpr int kClyde = 3;

Point tileOf(const Reading& pair) {
    REQUIRE(pair.items.size() == 2);
    return {static_cast<int>(pair.at(0).number), static_cast<int>(pair.at(1).number)};
}

/// The teacher's card after each of many frames of its lesson.
std::vector<Reading> cardsOf(Game which, int teacher) {
    Cabinet game(which, {{"lesson", teacher + 1}});
    std::vector<Reading> cards;
    for (int look = 0; look < 400; ++look) {
        game.run(7, holding(kWays.at((look / 9 * 7 / 3) % 4)));
        cards.push_back(game.actor(kGhostNames.at(teacher)));
    }
    return cards;
}

TEST_CASE("cards: Inky's target is the line between the two tiles shown, doubled") {
    for (const Game which : {Game::Arcade, Game::Dash}) {
        for (const Reading& card : cardsOf(which, kInky)) {
            const Point through = tileOf(card["through"]);
            CHECK(tileOf(card["target"]) == (through * 2) - tileOf(card["from"]));
            const Point lead = through - tileOf(card["prey"]);
            CHECK(std::max(std::abs(lead.x), std::abs(lead.y)) == 2);
        }
    }
}

TEST_CASE("cards: Clyde retreats just when the distance shown is under 8") {
    for (const Game which : {Game::Arcade, Game::Dash}) {
        std::map<bool, int> seen;
        for (const Reading& card : cardsOf(which, kClyde)) {
            const Point prey = tileOf(card["prey"]);
            const auto [x, y] = tileOf(card["from"]) - prey;
            const double gap = which == Game::Dash ? std::abs(x) + std::abs(y) : std::hypot(x, y);
            const bool isNear = card["distance"].number < 8;
            CHECK(std::abs(card["distance"].number - gap) < 0.1);
            CHECK(isNear == (gap < 8));
            CHECK(tileOf(card["target"]) == (isNear ? Point{0, 34} : prey));
            ++seen[isNear];
        }
        CHECK(seen[true] > 20);
        CHECK(seen[false] > 20);
    }
}

TEST_CASE("cards: a lesson has no timer or counter for ghosts that are not there") {
    const auto namesIn = [](const Reading& group) {
        std::string names;
        for (const Reading& item : group.items) names += item.name + " ";
        return names;
    };
    for (const Game which : {Game::Arcade, Game::Dash}) {
        const Reading lesson = Cabinet(which, {{"lesson", 1}}).probes();
        CHECK(namesIn(lesson["timers"]) == "mode fruit ");
        CHECK(namesIn(lesson["counters"]) == "fruit ");
        const Reading game = Cabinet::inPlay(which).probes();
        CHECK(namesIn(game["timers"]) == "mode fright idle fruit ");
        CHECK(namesIn(game["counters"]).starts_with("pinky inky clyde global fruit "));
    }
}

}  // namespace
}  // namespace nova::test
