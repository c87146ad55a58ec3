#include "console/fixtures.h"

namespace nova::test {
namespace {

/// Prints the code of every key that arrives.
constexpr const char* kKeyLogger = "10 GET K:IF K THEN PRINT K;\n20 GOTO 10";

TEST_CASE("PAD(0) has the buttons of every device, for as long as they are held") {
    Machine machine("10 PRINT PAD(0);PAD(1):VSYNC:GOTO 10");
    machine.step({.keyButtons = button::kUp | button::kB, .padButtons = button::kStart});
    machine.step({.swipeButtons = button::kRight});
    machine.step();
    CHECK(machine.output() == " 97 0\n 8 8\n 0 0\n");
}

TEST_CASE("a new press types its key once, unless it came from the keyboard") {
    Machine machine(kKeyLogger);
    machine.run(2, {.keyButtons = 127});
    CHECK(machine.output() == "");
    machine.run(2, {.padButtons = 127});
    CHECK(machine.output() == " 30 28 31 29 32 13");
    machine.step();
    machine.step({.padButtons = button::kA});
    machine.run(2, {.swipeButtons = button::kLeft});
    CHECK(machine.output().ends_with(" 13 32 28 28"));
}

TEST_CASE("keys wait in order for a slow program") {
    Machine machine("10 FOR I=1 TO 9:VSYNC:NEXT:GET A$:GET B:GET C$:GET D:PRINT A$;B;LEN(C$);D");
    machine.step({.keys = "a"});
    machine.step({.keys = "B"});
    CHECK(machine.finish() == "a 66 0 0\n");
}

TEST_CASE("a full queue drops the latest keys") {
    Machine machine("10 GET K:IF K THEN L=K:INC N:GOTO 10\n20 PRINT N;CHR$(L)");
    machine.step({.keys = std::string(Controls::kQueueLimit - 1, 'a') + "bc"});
    CHECK(machine.finish() == " 4096b\n");
}

TEST_CASE("Escape is an ordinary key without a prompt, or after POKE 512,1") {
    Machine plain(kKeyLogger);
    plain.step({.keys = {key::kEscape}});
    CHECK(plain.output() == " 3");

    Machine guarded(std::string("5 POKE 512,1\n") + kKeyLogger, {.hasPrompt = true});
    guarded.step();
    guarded.step({.keys = {key::kEscape}});
    CHECK(guarded.output() == " 3");
    guarded.perform("POKE 512,0");
    guarded.step({.keys = {key::kEscape}});
    CHECK(guarded.console().status() == Console::Status::Ready);
}

}  // namespace
}  // namespace nova::test
