#include "console/fixtures.h"
#include "console/save/save.h"

namespace nova::test {
namespace {

constexpr const char* kReport = "PRINT POINTERX();POINTERY();POINTERDOWN():VSYNC";

TEST_CASE("both forms read the pointer's place and press, and -1 for no place") {
    for (const std::string& source :
         {"10 " + std::string(kReport) + ":GOTO 10", "DO\n" + std::string(kReport) + "\nLOOP"}) {
        Machine machine(source);
        machine.step();
        machine.step({.pointer = Pointer{.x = 0, .y = 7}});
        machine.step({.pointer = Pointer{.x = 320, .y = 200, .isDown = true}});
        machine.step();
        CHECK(machine.output() == "-1-1 0\n 0 7 0\n 319 199-1\n-1-1 0\n");
    }
}

TEST_CASE("the new words give way to a program's own names") {
    CHECK(outputOf("10 POINTERX=3:DIM POINTERY(2):POINTERY(1)=4:KEYNAME$(1)=\"K\"\n"
                   "20 PRINT POINTERX;POINTERY(1);KEYNAME$(1)") == " 3 4K\n");
    Machine machine(
        "DIM pointerX = 3, keyName$ = \"K\"\nPRINT pointerX; PointerDown(); keyName$: VSYNC\n"
        "FUNCTION PointerDown\nRETURN 5\nEND FUNCTION");
    machine.step();
    CHECK(machine.output() == " 3 5K\n");
    CHECK_FALSE(machine.console().readsPointer());
}

TEST_CASE("a program reads the pointer only while it runs") {
    Machine machine("10 VSYNC:X=POINTERY()", {.hasPrompt = true});
    machine.step();
    CHECK(machine.console().readsPointer());
    machine.step();
    CHECK_FALSE(machine.console().readsPointer());
}

TEST_CASE("a save holds the pointer, with or without help, and no names of keys") {
    for (const Help help : {Help::None, Help::DuringFrame}) {
        Machine machine("10 VSYNC:GOTO 10");
        machine.step({.help = help,
                      .keyNames = KeyNames({"W"}),
                      .pointer = Pointer{.x = 8, .y = 9, .isDown = true}});
        const Machine loaded(save::readSave(save::writeSave(machine.console())).value.value());
        CHECK(loaded.number("POINTERX()*POINTERY()*POINTERDOWN()") == -72);
        CHECK(loaded.number("GAMECOUNTS()") == (help == Help::None ? -1 : 0));
        CHECK(loaded.number(R"(KEYNAME$("up")="UP")") == -1);
    }
}

TEST_CASE("KEYNAME$ gives the usual names, or the player's, cut to 12 characters") {
    Machine machine(
        R"(10 PRINT KEYNAME$("Up");"/";KEYNAME$("b");"/";KEYNAME$("start"):VSYNC:GOTO 10)");
    machine.step();
    machine.step({.keyNames = KeyNames({"\fW", "", "", "", "", "", "ABCDEFGHIJKLM"})});
    CHECK(machine.output() == "UP/X/ENTER\nW//ABCDEFGHIJKL\n");
    CHECK(errorOf(R"(A$=KEYNAME$("fire"))") == "Function call");
}

}  // namespace
}  // namespace nova::test
