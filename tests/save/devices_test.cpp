#include <algorithm>
#include <string>

#include "debug/code_swap.h"
#include "debug/footprint.h"
#include "debug/timeline.h"
#include "fuzz/targets/forgery.h"
#include "save/fixtures.h"
#include "video/compositor.h"

namespace nova::test {
namespace {

std::string everyDevice() {
    return readProjectFile("tests/support/every_device.bas");
}

Console afterFrames(const std::string& source, int frames) {
    Machine machine(source);
    machine.run(frames);
    REQUIRE(machine.faultReport() == "");
    return machine.console();
}

TEST_CASE("tiles, the copper, the blitter and XRAM go on from a save, and leave a copy alone") {
    Console original = afterFrames(everyDevice(), 5);
    const Console copy = original;
    const std::string saved = save::writeSave(original);
    Console reopened = loaded(saved);
    for (int frame = 0; frame < 5; ++frame) {
        original.step();
        reopened.step();
        requireSameFrame(original, reopened);
    }
    CHECK(save::stateChecksum(original) == save::stateChecksum(reopened));
    CHECK(bool{save::writeSave(copy) == saved});
}

TEST_CASE("the devices stay through a change of code, and a replay has the host's blocks") {
    Console console = afterFrames(everyDevice(), 3);
    const Console before = console;
    REQUIRE_FALSE(debug::swapCode(console, compileOrFail(everyDevice() + "150 END")).refusal);
    CHECK(bool{console.video() == before.video()});

    debug::Timeline timeline(console);
    const Input fromHost{.storedChanges = {{.name = std::string(stored_block::kMark) + "C",
                                            .text = std::string(stored_block::kLongestText, 'x')}}};
    console.step(fromHost);
    timeline.record(fromHost, console);
    save::Loaded<save::Replay> replay =
        save::readReplay(save::writeReplay(timeline.replayUpTo(console)));
    REQUIRE_MESSAGE(replay.value.has_value(), replay.problem);
    auto& [start, recording] = *replay.value;
    start.step(recording.inputOf(start.frame() + 1));
    CHECK(recording.endsIn(start));
    CHECK(Machine(start).number(R"(XSIZE("C"))") == 65535);
}

TEST_CASE("each device is in the checksum, and is in a save only if it was used") {
    const Console plain = afterFrames("10 MODE 4:POKE 48128,1:X=XPEEK(0)+TILECOL", 1);
    CHECK(fuzz::blocksOf(save::writeSave(plain)).size() == 7);
    CHECK(debug::sharedBytesOf(plain, nullptr) == 0);
    for (const std::string start : {"TPUT 0,0,0,", "COPPER ADD 0,0,1,", "XPOKE 5000,"}) {
        CHECK(save::stateChecksum(afterFrames("10 " + start + "1", 1)) !=
              save::stateChecksum(afterFrames("10 " + start + "2", 1)));
    }
}

TEST_CASE("a forged device is refused, or else runs and draws") {
    const std::string good = save::writeSave(afterFrames(everyDevice(), 2));
    for (const char* tag : {"KEPT", "PADS", "TILE", "COPP", "XRAM", "BLIT"}) {
        int refusals = 0;
        const std::size_t end = std::min<std::size_t>(fuzz::blocksOf(good).at(tag).size(), 52);
        for (std::size_t at = 0; at < end; at += 2) {
            fuzz::Blocks blocks = fuzz::blocksOf(good);
            blocks[tag][at] = '\x7F';
            save::Loaded<Console> forged = save::readSave(fuzz::fileOf("NOVASAVE", blocks));
            refusals += forged.value ? 0 : 1;
            if (!forged.value) continue;
            forged.value->step();
            video::Picture picture;
            video::compose(forged.value->video(), picture);
        }
        CHECK_MESSAGE(refusals > 0, tag);
    }
}

TEST_CASE("the timeline's copies share the memory that has not changed") {
    const auto bytesOfTimeline = [](const std::string& eachFrame) {
        Console console = afterFrames(
            "10 FOR B=0 TO 7:XBANK B:DMAFILL 5,0,65535,1:NEXT:XSAVE \"A\",0,65535\n20 N=N+1:" +
                eachFrame + ":VSYNC:GOTO 20",
            1);
        debug::Timeline timeline(console);
        while (console.frame() <= 10 * debug::Timeline::kFramesBetweenCopies) {
            console.step();
            timeline.record({}, console);
        }
        return timeline.bytes() - (11 * debug::bytesOf(console));
    };
    const std::size_t quiet = bytesOfTimeline("XPOKE 0,N AND 255");
    CHECK(quiet > Xram::kSize + 65535);
    CHECK(quiet < Xram::kSize + 200'000);
    CHECK(bytesOfTimeline("DMAFILL 5,0,65535,N AND 255") >= quiet + (10 * 15 * 4096));
}

}  // namespace
}  // namespace nova::test
