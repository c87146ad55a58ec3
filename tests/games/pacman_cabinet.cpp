#include "games/pacman_cabinet.h"

#include "audio/tuning.h"
#include "games/support/greedy_bot.h"

namespace nova::test::pacman {

NovaCabinet NovaCabinet::inPlay(const std::vector<Edit>& edits) {
    NovaCabinet game(edits);
    game.start();
    return game;
}

void NovaCabinet::botUntil(const std::function<bool()>& isDone) {
    GreedyBot bot(Game::Nova);
    for (int frame = 0; frame < kPatience && !isDone() && phase() != "over"; ++frame) {
        step(bot.play(*this));
    }
    REQUIRE(isDone());
}

void NovaCabinet::walkTo(Point tile) {
    const auto hasArrived = [&] { return seePlayer().tile == tile && isOnTile(seePlayer()); };
    for (int frame = 0; frame < kPatience && !hasArrived(); ++frame) step(inputToward(tile));
    REQUIRE(hasArrived());
}

Input NovaCabinet::inputToward(Point tile) {
    static const Maze kMaze(boardRows(Game::Nova));
    if (!isOnTile(seePlayer())) return {};
    const std::optional<Way> way = chooseWay(kMaze, {.player = seePlayer().tile, .goals = {tile}});
    return way ? holding(*way) : Input{};
}

bool NovaCabinet::effectStarted(int note, int wave) const {
    const audio::Registers& sid = sound().registers();
    return std::ranges::any_of(sid.writes(), [&](const audio::RegisterWrite& write) {
        const int base = write.index - audio::reg::kControl;
        return base > 0 && write.hard && write.value == (wave | audio::kGate) &&
               sid[base] + (256 * sid[base + 1]) == audio::noteFrequency(note);
    });
}

}  // namespace nova::test::pacman
