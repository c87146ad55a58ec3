#include "cli/sandbox.h"
#include "console/save/replay.h"
#include "console/save/save.h"
#include "support/machine.h"

namespace nova::test {
namespace {

const std::string kCounter = "10 INC N:GET K:PRINT N;K;PAD(0);INT(RND(1)*99):VSYNC:GOTO 10";

TEST_CASE("a run that is saved and loaded prints and ends as one that never stopped") {
    const Sandbox box;
    box.write("in", "2 type A\n3 left\n6 type B\n");
    const auto whole = box.run(kCounter, "--seed 5 --input in --frames 8 --save-state whole");
    const auto first = box.run(kCounter, "--seed 5 --input in --frames 4 --save-state s");
    const auto second =
        box.run("10 PRINT \"CHANGED\"", "--input in --frames 8 --load-state s --save-state s");
    CHECK(second.status == 0);
    CHECK(first.out + second.out == whole.out);
    CHECK(box.read("s") == box.read("whole"));
    CHECK(box.nova("run --load-state s --frames 9").out.starts_with(" 9 0 0 "));
}

TEST_CASE("a damaged save exits with 2 and its cause, and nothing is written") {
    const Sandbox box;
    REQUIRE(box.run(kCounter, "--frames 1 --save-state s").status == 0);
    const std::string good = box.read("s");
    box.write("cut", good.substr(0, 100));
    const auto result = box.nova("run p.bas --load-state cut --save-state s");
    CHECK(result.status == 2);
    CHECK(result.error.starts_with("nova: cut: This save is cut short"));
    CHECK(box.nova("run p.bas --load-state s --wav s").status == 2);
    CHECK(box.read("s") == good);
}

TEST_CASE("a replay plays to its last frame, and one that ends differently exits with 2") {
    Machine machine(kCounter);
    save::Replay replay{.start = machine.console(), .recording = {.lastFrame = 3}};
    for (std::uint32_t frame = 1; frame <= replay.recording.lastFrame; ++frame) {
        replay.recording.inputs.add(frame,
                                    {.keyButtons = static_cast<std::uint8_t>(frame), .keys = "Z"});
        machine.step(replay.recording.inputs.at(frame));
    }
    replay.recording.endChecksum = save::stateChecksum(machine.console());
    const Sandbox box;
    box.write("r", save::writeReplay(replay));
    const auto result = box.nova("run --replay r --save-state s");
    CHECK(result.status == 0);
    CHECK(result.out == machine.output());
    CHECK(box.read("s") == save::writeSave(machine.console()));
    CHECK(box.nova("run --replay r --input r").status == 2);

    ++replay.recording.endChecksum;
    box.write("r", save::writeReplay(replay));
    CHECK(box.nova("run --replay r").error ==
          "nova: r: This replay did not end in the state that was recorded.\n");
}

}  // namespace
}  // namespace nova::test
