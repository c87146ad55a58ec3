// A short soak, or with NOVA_SOAK_FRAMES and NOVA_SOAK_SEED a long one: see scripts/soak.

#include <cstdio>
#include <filesystem>
#include <set>

#include "soak/modes.h"
#include "soak/referee.h"
#include "soak/visitor.h"
#include "support/environment.h"

namespace nova::test {
namespace {

constexpr int kShortSoak = 30'000;  // frames
constexpr int kLongestRound = 250'000;

int soakFrames() {
    return fromEnvironment("NOVA_SOAK_FRAMES", kShortSoak);
}

int soakSeed() {
    return fromEnvironment("NOVA_SOAK_SEED", 1);
}

/// Stops at the first breach.
Referee soak(Cabinet& game, int frames, int seed,
             const std::function<void(const Scene&)>& afterFrame = {}) {
    Referee referee(game);
    Visitor visitor(game.game(), seed, std::min(frames, kLongestRound));
    for (int frame = 0; frame < frames && referee.breach().empty(); ++frame) {
        game.step(visitor.inputFor(game, referee.scene()));
        referee.watch(game);
        if (afterFrame) afterFrame(referee.scene());
    }
    return referee;
}

void report(Game game, int frames, const Tally& tally) {
    std::printf("%s: %d frames\n", nameOf(game).c_str(), frames);
    for (const auto& [what, figure] : {
             std::pair{"levels cleared", tally.levelsCleared},
             {"highest level", tally.highestLevel},
             {"highest level in practice", tally.highestPracticeLevel},
             {"deaths", tally.deaths},
             {"changes of turn", tally.changesOfTurn},
             {"dots eaten", tally.dots},
             {"ghosts eaten", tally.ghostsEaten},
             {"fruit eaten", tally.fruit},
             {"longest way home, in frames", tally.longestWayHome},
             {"longest wait without a dot", tally.longestWait},
             {"depth of the control stack", tally.stackDepth},
             {"growth of memory, in bytes", tally.memoryGrowth},
         }) {
        std::printf("  %-28s %7d\n", what, figure);
    }
    std::fflush(stdout);
}

TEST_CASE("soak: each game keeps every invariant") {
    const int frames = soakFrames();
    for (const Game which : kAllGames) {
        Cabinet game(which);
        const Referee referee = soak(game, frames, soakSeed());
        report(which, static_cast<int>(game.console().frame()) - 1, referee.tally());
        INFO(nameOf(which), ": ", game.faultReport(), game.probes().toJson());
        CHECK(referee.breach() == "");
        if (frames < kShortSoak) continue;
        CHECK(referee.tally().levelsCleared > 0);
        CHECK(referee.tally().deaths > 0);
        CHECK((which == Game::Nova || referee.tally().fruit > 0));
        CHECK(referee.tally().ghostsEaten > 0);
    }
}

TEST_CASE("soak: so does each mode of each game") {
    for (const Mode& mode : everyMode()) {
        const int frames = std::max(soakFrames(), kShortSoak) / mode.shorter;
        Cabinet game(mode.game, mode.stored, mode.edits);
        if (mode.enter) mode.enter(game);
        int framesInMode = 0;
        const Referee referee = soak(game, frames, soakSeed(), [&](const Scene& scene) {
            if (scene.phase == "play" && game.is(mode.sign)) ++framesInMode;
        });
        std::printf("%-10s %-14s %7d frames, %7d of play in that mode\n", nameOf(mode.game).c_str(),
                    mode.name.c_str(), frames, framesInMode);
        std::fflush(stdout);
        INFO(nameOf(mode.game), " ", mode.name, ": ", game.faultReport(), game.probes().toJson());
        CHECK(referee.breach() == "");
        CHECK(referee.tally().dots > 0);
        CHECK(framesInMode > frames / 20);
        if (mode.changesTurns) CHECK(referee.tally().changesOfTurn > 0);
    }
}

TEST_CASE("soak: no example or starter stops with an error, whatever is pressed") {
    std::set<std::string> paths;
    for (const char* folder : {"basic/examples", "basic/starters"}) {
        for (const auto& file : std::filesystem::directory_iterator(folder))
            paths.insert(file.path().string());
    }
    REQUIRE(paths.size() >= 15);
    for (const std::string& path : paths) {
        const Console start = Machine::fromFile(path).console();
        Console console = start;
        Masher masher(soakSeed());
        for (int frame = 0; frame < soakFrames() / 50 && !console.fault(); ++frame) {
            Input input = masher.next(false);
            if (console.status() == Console::Status::AwaitingLine) input.keys = masher.reply();
            console.step(input);
            if (console.vm().state() == Vm::State::Ended) console = start;
        }
        CHECK_MESSAGE(Machine(console).faultReport() == "", path);
    }
}

TEST_CASE("soak: each invariant catches a fault that is planted in the source") {
    struct Planted {
        Game game;
        Edit fault;
        std::string breach;
    };
    using enum Game;
    const std::vector<Planted> faults = {
        {Arcade,
         {"IF NOT CanGo(ghost.ahead, way) THEN RETURN BY_WALL", ""},
         "somebody is in a wall"},
        {Nova,
         {"PU+DY(PD))>=GATE THEN RETURN", "PU+DY(PD))>WALL THEN RETURN"},
         "somebody is in a wall"},
        {Dash,
         {"    tile.x = INT(at.x / TILE_SIZE)", "    tile.x = INT((at.x + 2) / TILE_SIZE)"},
         "somebody is off the grid"},
        {Nova,
         {"4310   GT(G)=INT(GX(G)/16+.5)", "4310   GT(G)=INT(GX(G)/16)"},
         "somebody is off the grid"},
        {Arcade, {"  food(x, y) = NO_FOOD\n", ""}, "the dots do not add up"},
        {Dash, {"    StartGlobalCounter\n", "    LoadMaze\n"}, "the dots do not add up"},
        {Nova, {"2060 IF PC=0", "2060 IF PC=1"}, "the dots do not add up"},
        {Arcade, {"ghostPoints = 2 * ghostPoints", ""}, "the score does not add up"},
        {Nova, {"3310 N=50", "3310 N=40"}, "the score does not add up"},
        {Dash, {"IF IsForTwo THEN SeatRival", "SeatRival"}, "turns change in a game for one"},
        {Nova, {"THEN INC LN:", "THEN LN=LN+2:"}, "a level is missed"},
        {Dash,
         {"THEN ghost.place = ENTERING\n  IF", "THEN ghost.wasBlue = FALSE\n  IF"},
         "eyes do not get home"},
        {Nova, {"WHO=G:IF G=0 THEN RETURN", "WHO=G:RETURN"}, "a ghost waits for ever"},
        {Nova,
         {"4250 IF GS(G)=EATEN THEN V=4", "4250 IF GS(G)=FRIGHT THEN V=0"},
         "a ghost stands still"},
        {Dash, {"IF phaseFrames = DYING_FRAMES THEN LoseLife", ""}, "the game stands still"},
        {Nova, {"IF LV>0 THEN 1300", "IF LV>0 THEN GOSUB 1300"}, "the control stack grows"},
        {Nova,
         {"3230 GOSUB", "3230 ART$(0,PC AND 15)=ART$(0,PC AND 15)+\"leaked\":GOSUB"},
         "memory grows"},
        {Arcade,
         {"  DEC dotsLeft\n", "  DEC dotsLeft: INC dotCount(dotsLeft)\n"},
         "the program has stopped"},
    };
    for (const Planted& planted : faults) {
        CAPTURE(planted.fault.from);
        Cabinet game(planted.game, {}, {planted.fault});
        CHECK(soak(game, kShortSoak, 1).breach() == planted.breach);
    }
}

}  // namespace
}  // namespace nova::test
