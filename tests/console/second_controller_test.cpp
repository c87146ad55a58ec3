#include <string>
#include <utility>

#include "console/fixtures.h"
#include "console/save/replay.h"
#include "console/save/save.h"
#include "debug/session.h"

namespace nova::test {
namespace {

constexpr const char* kWalker = R"(10 CONTROLLERS 2
20 X=X*3+PAD(2)+PAD(3)*5+LEN(KEYNAME$("up",2))*7+LEN(KEYNAME$("up")):X=X AND 1023:VSYNC:GOTO 20)";

TEST_CASE("PAD(2) and PAD(3) are the second player's, whose presses type nothing") {
    Machine machine("10 GET K:PRINT PAD(0);PAD(1);PAD(2);PAD(3);K:VSYNC:GOTO 10");
    machine.step({.keyButtons = button::kUp, .second = {.buttons = button::kStart}});
    machine.step({.second = {.buttons = button::kA, .swipe = button::kLeft}});
    machine.step();
    CHECK(machine.output() == " 1 0 64 0 0\n 0 0 18 2 0\n 0 0 0 0 0\n");
}

TEST_CASE("there are two controllers, and no more") {
    CHECK(printedBy(R"(CONTROLLERS 2:CONTROLLERS 1:PRINT KEYNAME$("a",1);KEYNAME$("a",2))") ==
          "SPACEF\n");
    for (const std::string line : {"CONTROLLERS 0", "CONTROLLERS 3", "X=PAD(4)",
                                   R"(A$=KEYNAME$("a",0))", R"(A$=KEYNAME$("a",3))"}) {
        CHECK_MESSAGE(errorOf(line) == "Function call", line);
    }
    CHECK(printedBy("CONTROLLERS=5:PRINT CONTROLLERS") == " 5\n");
    CHECK(outputOf("DIM controllers = 5\nPRINT controllers") == " 5\n");
}

TEST_CASE("a stopped program needs one controller, CONT brings back two, and RUN does not") {
    Machine machine("10 VSYNC:VSYNC:CONTROLLERS 2\n20 VSYNC:GOTO 20", {.hasPrompt = true});
    const auto controllersAfter = [&](std::string keys) {
        machine.step({.keys = std::move(keys)});
        return machine.console().controllers();
    };
    machine.run(2);
    CHECK(controllersAfter("") == 2);
    CHECK(controllersAfter({key::kEscape}) == 1);
    CHECK(controllersAfter("CONT\r") == 2);
    CHECK(controllersAfter({key::kEscape}) == 1);
    CHECK(controllersAfter("RUN\r") == 1);
}

TEST_CASE("a save holds the second controller only while it is in use") {
    Machine machine("10 VSYNC:GOTO 10");
    machine.step();
    const std::string alone = save::writeSave(machine.console());
    CHECK(alone.find("PADS") == std::string::npos);
    machine.perform("CONTROLLERS 2");
    CHECK(save::readSave(save::writeSave(machine.console())).value.value().controllers() == 2);
    machine.perform("CONTROLLERS 1");
    machine.step({.second = {.buttons = button::kB, .swipe = button::kDown}});
    const Machine loaded(save::readSave(save::writeSave(machine.console())).value.value());
    CHECK(loaded.console().controllers() == 1);
    CHECK(loaded.number("PAD(2)*100+PAD(3)") == 3604);
}

TEST_CASE("a replay holds the second player's buttons, swipes and names of keys") {
    debug::Session played(Machine(kWalker).console());
    const KeyNames renamed({"I"}, {"LONG NAME"});
    for (const Input& input : {Input{}, Input{.second = {.buttons = button::kUp}},
                               Input{.keyNames = renamed, .second = {.swipe = button::kRight}},
                               Input{.keyNames = renamed}, Input{}}) {
        played.tick(input);
    }
    const std::string bytes = save::writeReplay(played.timeline().replayUpTo(played.console()));
    debug::Session watched(save::readReplay(bytes).value.value());
    for (int frame = 0; frame < 5; ++frame) watched.tick({.second = {.buttons = button::kB}});
    CHECK(watched.pauseReason() == "The replay has ended");
    CHECK(Machine(watched.console()).number("X") == Machine(played.console()).number("X"));
}

TEST_CASE("in slow motion, the second player's tap between two frames is not lost") {
    debug::Session session(Machine("10 PRINT PAD(2);PAD(3):VSYNC:GOTO 10").console());
    session.setRate(0.25);
    session.tick({.second = {.buttons = button::kA, .swipe = button::kUp}});
    while (session.console().frame() == 0) session.tick({});
    CHECK(session.console().printed() == " 17 1\r\n");
}

}  // namespace
}  // namespace nova::test
