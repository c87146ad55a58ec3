#include "games/recording.h"
#include "games/support/cabinet.h"

namespace nova::test {
namespace {

using namespace button;

Recording::Sight sightOf(Cabinet& game, int earlierScore) {
    Recording::Sight sight{};
    std::size_t next = 0;
    for (const Actor& actor : {game.seePlayer(), game.seeGhost(0), game.seeGhost(1),
                               game.seeGhost(2), game.seeGhost(3)}) {
        sight.at(next++) = actor.pixel.x;
        sight.at(next++) = actor.pixel.y;
    }
    sight.at(next++) = game.get("score") - earlierScore;
    sight.at(next) = game.get("DotsEaten");
    return sight;
}

std::string textOf(const Recording::Sight& sight) {
    std::string text;
    for (const int number : sight) text += " " + std::to_string(number);
    return text;
}

/// Plays a recording's moves from the ready sign on, and describes the first frame that differs.
std::string firstDifference(Cabinet& game, const Recording& recording) {
    const int earlierScore = game.get("score");
    for (std::size_t life = 0; life < recording.lives.size(); ++life) {
        game.runUntilPhase("play");
        const Recording::Life& frames = recording.lives[life];
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            if (frame > 0) game.step(holding(frames[frame].stick));
            const Recording::Sight sight = sightOf(game, earlierScore);
            if (sight == frames[frame].sight) continue;
            return "life " + std::to_string(life + 1) + ", frame " + std::to_string(frame) +
                   ": the machine has" + textOf(frames[frame].sight) + ", the game" + textOf(sight);
        }
        const bool isCleared = game.is("dotsLeft = 0");
        if (isCleared) game.step();
        if (game.phase() != (isCleared ? "cleared" : "dying")) return "a life goes on too long";
    }
    return "";
}

/// Level 1 is an ordinary game, and any other is chosen in Practice.
Cabinet startedAt(int level, const StoredNumbers& stored = {}) {
    Cabinet game(stored);
    if (level > 1) game.tap(kUp);
    for (int i = 1; i < level; ++i) game.tap(kRight);
    game.tap(kStart);
    return game;
}

/// An ordinary game, which has had a fright, a fruit and a death on the level before this one.
Cabinet playedOnTo(int level) {
    Cabinet game = Cabinet::inPlay();
    game.act("lives = 9");
    game.act("StartLevel " + std::to_string(level - 1));
    game.runUntilPhase("play");
    game.act("dotsLeft = dotTotal - FIRST_FRUIT_DOTS + 2");
    game.act("Eat energizers(1)");
    game.runUntilPhase("dying", 5000);
    game.runUntilPhase("play");
    game.act("dotsLeft = 1");
    game.act("Eat energizers(2)");
    game.runUntilPhase("cleared");
    game.runUntilPhase("ready", 2000);
    return game;
}

TEST_CASE("arcade: every frame of every recording of the machine agrees") {
    std::size_t frames = 0;
    for (const Recording& recording : Recording::all()) {
        CAPTURE(recording.name);
        Cabinet game = startedAt(recording.level);
        CHECK(firstDifference(game, recording) == "");
        for (const Recording::Life& life : recording.lives) frames += life.size();
    }
    CHECK(frames == 62'465);
}

TEST_CASE("arcade: a level reached by playing on agrees with its recording too") {
    for (const Recording& recording : Recording::all()) {
        if (recording.level == 1) continue;
        CAPTURE(recording.name);
        Cabinet game = playedOnTo(recording.level);
        REQUIRE(game.value("level") == recording.level);
        CHECK(firstDifference(game, recording) == "");
    }
}

TEST_CASE("arcade: a game that follows the demo and another game agrees with its recording") {
    Cabinet game;
    game.runUntilPhase("demo");
    game.run(1500);
    game.tap(kStart);
    game.runUntilPhase("over", 10'000);
    game.runUntilPhase("title");
    game.tap(kStart);
    CHECK(firstDifference(game, Recording::all().front()) == "");
}

}  // namespace
}  // namespace nova::test
