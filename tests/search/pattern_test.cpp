// The patterns in basic/patterns, and Arcade's "Show a pattern".

#include "search/pattern.h"

#include <doctest/doctest.h>

#include <array>
#include <bit>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include "search/played.h"

using nova::Console;
using nova::InputLog;
using nova::search::Move;
using nova::search::Scout;
using nova::test::Machine;

namespace {

constexpr std::uint32_t kLongestPattern = 9000;

struct Shipped {
    const char* name;
    int level;
    int score;
};
constexpr auto kShipped = std::to_array<Shipped>({
    {"level01", 1, 14800},
    {"level02", 2, 15200},
    {"level05", 5, 16000},
    {"level21", 21, 12600},
});

const Machine& arcade() {
    static const Machine machine = Machine::fromFile("basic/arcade.bas");
    return machine;
}

InputLog inputsOf(const Shipped& pattern) {
    const std::string path = std::string("basic/patterns/") + pattern.name + ".txt";
    return nova::test::inputsOf(nova::test::readProjectFile(path), kLongestPattern);
}

/// A run from power-on to the end of its first stretch of play.
struct Play {
    struct Frame {
        Move held;
        Scout::Player player;
        std::uint64_t fingerprint;
    };

    explicit Play(const InputLog& inputs) : machine(arcade()) {
        machine.step(inputs.at(1));
        Scout scout(machine.console(), machine.probes());
        Console& console = machine.console() = *scout.copyOf(machine.console());
        while (console.frame() < kLongestPattern) {
            const nova::Input input = inputs.at(console.frame() + 1);
            console.step(input);
            if (scout.phaseOf(console) == "play") {
                if (frames.empty()) firstFrame = console.frame();
                frames.push_back(
                    {input.padButtons, scout.findPlayer(console), scout.fingerprintOf(console, 1)});
            } else if (!frames.empty()) {
                break;
            }
        }
    }

    [[nodiscard]] std::vector<std::uint64_t> fingerprints() const {
        std::vector<std::uint64_t> all;
        all.reserve(frames.size());
        for (const Frame& frame : frames) all.push_back(frame.fingerprint);
        return all;
    }

    Machine machine;
    std::uint32_t firstFrame = 0;
    std::vector<Frame> frames;
};

/// Moves each press back by `quarters` of the way to the last turn, or to the last opening on the
/// same side.
InputLog pressedEarlier(InputLog inputs, const Play& play, std::uint32_t quarters) {
    const nova::search::Maze maze(play.machine.probes()["board"]["map"]);
    for (auto& [frame, input] : inputs.changes) {
        if (frame <= play.firstFrame) continue;
        const std::uint32_t index = frame - play.firstFrame;
        std::uint32_t earliest = index;
        const auto isInCorridor = [&, move = input.padButtons](const Scout::Player& player) {
            return player.heading == play.frames[index - 1].player.heading &&
                   !maze.isOpen(player.tile, move);
        };
        while (earliest > 1 && isInCorridor(play.frames[earliest - 2].player)) --earliest;
        REQUIRE_MESSAGE(index - earliest >= 4, "the press in frame ", frame, " leaves no room");
        frame -= (index - earliest) * quarters / 4;
    }
    return inputs;
}

/// Practice with "Show a pattern" on, shortly before play begins.
Machine guided(int level, const std::string& change = "") {
    Machine game = arcade();
    game.run(30);
    game.perform("options(SHOW_PATTERN).isOn = TRUE");
    game.perform("options(STARTING_LEVEL).value = " + std::to_string(level));
    if (!change.empty()) game.perform(change);
    game.perform("StartPractice");
    game.run(200);
    return game;
}

std::string stateOf(const Machine& game) {
    return game.probes()["values"]["pattern"].text;
}

/// Whether the two rows under the maze say `words`.
bool notes(const Machine& game, const std::string& words) {
    std::istringstream rows(game.row(34) + " " + game.row(35));
    std::string note;
    for (std::string word; rows >> word;) note += word + " ";
    return note.find(words) != std::string::npos;
}

/// Plays a pattern's presses in a game that `guided` began, each of them `late` frames late.
void follow(Machine& game, const Shipped& pattern, std::uint32_t late, std::uint32_t frames = 0) {
    const InputLog inputs = inputsOf(pattern);
    const Play play(inputs);
    game.runUntil([&] { return game.probes()["values"]["phase"].text == "play"; }, 100);
    if (frames == 0) frames = play.frames.size();
    for (std::uint32_t frame = 1; frame <= frames; ++frame)
        game.step(inputs.at(play.firstFrame + frame - late));
}

}  // namespace

TEST_CASE("each pattern clears its level by turns alone, however early they are pressed") {
    for (const Shipped& pattern : kShipped) {
        CAPTURE(pattern.level);
        const InputLog inputs = inputsOf(pattern);
        const Play play(inputs);
        const nova::debug::Reading values = play.machine.probes()["values"];
        REQUIRE(values["phase"].text == "cleared");
        CHECK(values["level"].number == pattern.level);
        CHECK(values["score"].number == pattern.score);
        CHECK(values.has("practice") == (pattern.level > 1));

        Move before = play.frames.front().held;
        for (const Play::Frame& frame : play.frames) {
            REQUIRE(std::has_single_bit(frame.held));
            REQUIRE(frame.held != nova::search::oppositeOf(before));
            before = frame.held;
        }
        for (const std::uint32_t quarters : {2, 4}) {
            const bool isSameGame =
                Play(pressedEarlier(inputs, play, quarters)).fingerprints() == play.fingerprints();
            CHECK(isSameGame);
        }
    }
}

TEST_CASE("the search finds a pattern for a level that has none") {
    Machine game = Machine::fromFile("basic/patterns/judge.bas");
    game.run(30);
    game.perform("StartGame 19, ALONE");
    game.run(200);
    nova::search::PatternSearch search(game.console(), game.probes(), {}, 12);
    while (!search.isDone()) search.advance();
    REQUIRE(search.best().has_value());

    InputLog inputs;
    for (const auto& [frame, move] : search.best()->presses)
        inputs.add(frame, {.padButtons = move});
    while (game.console().frame() < search.best()->clearedFrame)
        game.step(inputs.at(game.console().frame() + 1));
    CHECK(game.probes()["values"]["phase"].text == "cleared");
    CHECK(game.probes()["values"]["level"].number == 19);
    CHECK(game.number("usesGlobalCount") == 0);  // as it would be after a death
}

TEST_CASE("the guide stays with a player who follows each pattern") {
    for (const Shipped& pattern : kShipped) {
        CAPTURE(pattern.level);
        Machine game = guided(pattern.level == 21 ? 255 : pattern.level);
        CHECK(notes(game, "FOLLOW THE GREEN LINE"));
        CHECK(game.number("markCount") > 3);
        follow(game, pattern, 0);
        CHECK(game.probes()["values"]["phase"].text == "cleared");
        CHECK(stateOf(game) == "on");
    }
}

TEST_CASE("the guide tells a player who turns late, and rubs its line out") {
    Machine game = guided(1);
    follow(game, kShipped[0], 6, 200);
    CHECK(notes(game, "YOU HAVE LEFT THE PATTERN"));
    CHECK(game.number("markCount") == 0);
    game.perform("EnterPhase DYING");
    game.run(230);
    CHECK(notes(game, "RESTART LEVEL"));
}

TEST_CASE("the guide draws nothing where its patterns do not hold") {
    CHECK(notes(guided(3), "NO PATTERN FOR THIS LEVEL"));
    CHECK(guided(3).number("markCount") == 0);
    CHECK(stateOf(guided(256)) == "no-level");
    CHECK(stateOf(guided(1, "options(VARIED_GHOSTS).isOn = TRUE")) == "no-options");
    CHECK(stateOf(guided(1, "options(GHOST_SWITCH + INKY).isOn = FALSE")) == "no-options");

    Machine otherMaze = guided(1);
    otherMaze.perform(R"(mapRow$(4) = "#" + "_" + MID$(mapRow$(4), 3))");
    otherMaze.perform("isRouteLoaded = FALSE");
    otherMaze.step();
    CHECK(stateOf(otherMaze) == "no-maze");

    Machine otherRules = guided(1);
    otherRules.perform("rules.ghostSpeed = 40");
    follow(otherRules, kShipped[0], 0, 200);
    CHECK(stateOf(otherRules) == "differs");
}
