// The files in fixtures/ stand for what players have stored. Never regenerate them: if one stops
// loading, or goes on differently, mend the code.

#include "console/save/replay.h"
#include "save/fixtures.h"

namespace nova::test {
namespace {

struct Fixture {
    std::string game;
    std::uint32_t frame;
    double score;
    double dotsLeft;
    std::string blinkyTwoSecondsLater;
};

const std::vector<Fixture> kFixtures = {
    {"pacman", 340, 120, 96, "[296, 123]"},
    {"arcade", 560, 150, 229, "[211, 55]"},
    {"dash", 560, 160, 218, "[211, 61]"},
    {"labyrinth", 360, 10, 269, "[11, 46]"},
};

Machine load(const std::string& game) {
    return Machine(loaded(readProjectFile("tests/save/fixtures/" + game + "-v1.novasave")));
}

TEST_CASE("each game's save in format 1 opens, and goes on as it did when it was made") {
    REQUIRE(kFixtures.size() == kGames.size());
    for (const Fixture& fixture : kFixtures) {
        CAPTURE(fixture.game);
        Machine machine = load(fixture.game);
        CHECK(machine.console().frame() == fixture.frame);
        CHECK(machine.probes()["values"]["score"].number == fixture.score);
        CHECK(machine.probes()["values"]["dotsLeft"].number == fixture.dotsLeft);
        machine.run(120);
        CHECK(machine.probes()["actors"]["blinky"]["pos"].toJson() ==
              fixture.blinkyTwoSecondsLater);
    }
}

TEST_CASE("a replay of the first release ends as recorded, though it uses later words as names") {
    const save::Replay replay =
        save::readReplay(readProjectFile("tests/save/fixtures/buttons-v1.novareplay"))
            .value.value();
    Machine machine(replay.start);
    while (machine.console().frame() < replay.recording.lastFrame)
        machine.step(replay.recording.inputOf(machine.console().frame() + 1));
    CHECK(machine.output().ends_with("K 105 19.8793\n"));
    CHECK(replay.recording.endsIn(machine.console()));
}

TEST_CASE("a save with every device's block opens, and goes on as it did when it was made") {
    Machine machine = load("devices");
    machine.step();
    CHECK(machine.output() == " 21 11776 64 17 0 0 0Ann\n    9 BYTES  A\n");
}

TEST_CASE("a save in format 1 keeps its music") {
    CHECK(load("pacman").console().sound().playing());
}

TEST_CASE("a save runs the source that it holds, though the game's source has changed since") {
    const std::string saved = load("pacman").console().listing();
    const std::string current = readProjectFile("basic/pacman.bas");
    CHECK(saved.find("\"PRESS ENTER\"") != std::string::npos);
    CHECK(current.find("\"PRESS ENTER\"") == std::string::npos);
}

}  // namespace
}  // namespace nova::test
