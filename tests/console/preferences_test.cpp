#include "console/fixtures.h"
#include "console/save/replay.h"
#include "console/save/save.h"
#include "debug/session.h"

namespace nova::test {
namespace {

using preference::kMarks;
using preference::kSteady;

constexpr const char* kCounter = "DIM n\nDO\nIF PREFERS(\"marks\") THEN INC n\nVSYNC\nLOOP";

/// How often the picture changes in two seconds.
int changesOf(Machine machine, std::uint8_t preferences) {
    machine.step({.preferences = preferences});
    int changes = 0;
    for (int i = 0; i < 8; ++i) {
        const video::Picture before = pictureOf(machine.console());
        machine.run(15, {.preferences = preferences});
        if (pictureOf(machine.console()) != before) ++changes;
    }
    return changes;
}

TEST_CASE("PREFERS follows the input of each frame, and refuses a name that it does not know") {
    Machine machine(R"(10 PRINT PREFERS("steady");PREFERS("Marks"):VSYNC:GOTO 10)");
    for (const std::uint8_t preferences : {0, 1, 2, 3, 0})
        machine.step({.preferences = preferences});
    CHECK(machine.output() == " 0 0\n-1 0\n 0-1\n-1-1\n 0 0\n");
    CHECK(errorOf(R"(A=PREFERS("tea"))") == "Function call");
}

TEST_CASE("the cursor and FLASH text hold still on request, and such text is underlined") {
    Machine flashing = after(R"(FLASH:PRINT "A")");
    for (const Machine& machine : {atPrompt(), flashing}) {
        CHECK(changesOf(machine, kMarks) == 4);
        CHECK(changesOf(machine, kSteady) == 0);
    }
    Machine plain = after(R"(PRINT "A")");
    REQUIRE(pictureOf(flashing.console()) == pictureOf(plain.console()));
    flashing.step({.preferences = kSteady});
    plain.step({.preferences = kSteady});
    CHECK(pictureOf(flashing.console()).at(0, 15) != pictureOf(plain.console()).at(0, 15));
}

TEST_CASE("preferences reach every frame, at any rate and step by step, and travel in a replay") {
    debug::Session session{Console(compileOrFail(kCounter))};
    session.tick({});
    session.setRate(4);
    session.tick({.preferences = kMarks});
    session.tick({});
    session.stepForward();
    session.tick({.preferences = kMarks});
    REQUIRE(Machine(session.console()).number("n") == 5);

    const save::Replay replay =
        save::readReplay(save::writeReplay(session.timeline().replayUpTo(session.console())))
            .value.value();
    Machine again(replay.start);
    for (std::uint32_t frame = 1; frame <= replay.recording.lastFrame; ++frame) {
        again.step(replay.recording.inputs.at(frame));
    }
    CHECK(again.number("n") == 5);
}

TEST_CASE("a replay may end after its preferences, as the first release's do, but not before") {
    const auto read = [](bool hasPreferences) {
        save::Container container;
        save::writeConsole(Console(compileOrFail(kCounter)), container);
        container.transfer("PLAY", [&](save::Archive& archive) {
            // The last frame, the checksum, one change and its frame; its buttons; no keys.
            for (std::uint32_t word : {9, 0, 1, 1}) archive.bits(word);
            for (std::uint8_t buttons : {0, 16, 0}) archive.byte(buttons);
            std::string keys;
            archive.text(keys, 0);
            std::uint8_t preferences = kMarks;
            if (hasPreferences) archive.byte(preferences);
        });
        return save::readReplay(container.toBytes(save::FileKind::Replay));
    };
    CHECK(read(true).value.value().recording.inputs.at(5) ==
          Input{.padButtons = button::kA, .preferences = kMarks});
    CHECK_FALSE(read(false).value.has_value());
}

}  // namespace
}  // namespace nova::test
