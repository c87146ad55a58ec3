#include "games/support/greedy_bot.h"

#include <utility>

namespace nova::test {
namespace {

/// In the large mazes no route to the far side is safe all the way, so only its start must be.
constexpr int kWarySteps = 7;
/// Within this many tiles, a fruit comes before any dot.
constexpr int kFruitLure = 10;

}  // namespace

Input GreedyBot::play(Cabinet& game) {
    if (!isTimeToThink(game)) return input_;
    const bool isNova = game.game() == Game::Nova;
    const bool isLabyrinth = game.game() == Game::Labyrinth;
    if (isLabyrinth) {
        const std::vector<std::string> known = std::exchange(rows_, boardRows(game));
        if (known != rows_) food_.clear();
    }
    std::vector<std::string> rows = rows_;
    Situation situation{.player = onBoard(game.game(), game.seePlayer().tile),
                        .threatSpeed = isNova ? game.get("SPEED") / 4.0 : 1};
    for (const Point tile : foodLeft(game)) {
        if (appetite_ == Appetite::Everything) {
            situation.goals.push_back(tile);
        } else if (rows[tile.y][tile.x] == 'o') {
            rows[tile.y][tile.x] = '#';
        }
    }
    if (!isNova) {
        situation.warySteps = kWarySteps;
        if (isLabyrinth && game.is("fruitFrames > 0")) {
            const Point fruit{game.get("tourTile.x"), game.get("tourTile.y")};
            situation.goals.push_back(onBoard(game.game(), fruit));
        } else if (game.is("fruitFrames > 0")) {  // it lies between two tiles
            const Point left{game.get("FRUIT_X") / 8, game.get("FRUIT_Y") / 8};
            const Point player = game.seePlayer().tile;
            if (squaredDistance(player, left) <= kFruitLure * kFruitLure) situation.goals.clear();
            const Point beyond = player.x <= left.x ? left + unit(Way::Right) : left;
            situation.goals.push_back(onBoard(game.game(), beyond));
        }
    }

    const bool isFrightEnding = game.get(isNova ? "FT" : "FrightFramesLeft") <= 30;
    for (int who = 0; who < std::ssize(kGhostNames); ++who) {
        const Actor ghost = game.seeGhost(who);
        if (ghost.state == State::House || ghost.state == State::Eaten) continue;
        // The house counts as wall, so one that is leaving is taken to be just above it.
        Point tile = onBoard(game.game(), ghost.tile);
        while (rows_[tile.y][tile.x] == '#') --tile.y;
        const bool isPrey = ghost.state == State::Frightened && !isFrightEnding;
        (isPrey ? situation.goals : situation.threats).push_back(tile);
    }
    const std::optional<Way> way = chooseWay(Maze(std::move(rows)), situation);
    input_ = way ? holding(*way) : Input{};
    return input_;
}

/// Nova's player can turn only when squarely on a tile, and the others' anywhere in one.
bool GreedyBot::isTimeToThink(Cabinet& game) {
    constexpr int kPatience = 16;  // frames
    const Actor player = game.seePlayer();
    if (game.game() == Game::Nova) return player.pixel == player.tile * 16;
    framesInTile_ = player.tile == std::exchange(lastTile_, player.tile) ? framesInTile_ + 1 : 0;
    return framesInTile_ % kPatience == 0;
}

const std::vector<Point>& GreedyBot::foodLeft(Cabinet& game) {
    const int count = game.get(game.game() == Game::Nova ? "PC" : "dotsLeft");
    if (count == std::ssize(food_)) return food_;
    const std::string table = game.game() == Game::Nova ? "M(" : "food(";
    const int firstColumn = onBoard(game.game(), {}).x;
    food_ = foodIn(rows_);
    std::erase_if(food_, [&](Point tile) {
        return !game.is(table + std::to_string(tile.x - firstColumn) + "," +
                        std::to_string(tile.y) + ")");
    });
    return food_;
}

}  // namespace nova::test
