#include "console/fixtures.h"

namespace nova::test {
namespace {

std::string times(std::size_t count, char pressed) {
    std::string keys(count, pressed);
    return keys;
}

video::Cursor cursorOf(const Machine& machine) {
    return machine.console().video().text().cursor();
}

/// At the prompt, below a listing of `source` that starts in row 1.
Machine listed(const std::string& source) {
    Machine machine = atPrompt();
    REQUIRE_FALSE(machine.console().paste(source + "\n"));
    enter(machine, "CLS:LIST");
    return machine;
}

TEST_CASE("the editing keys insert and delete, and stop at the ends of the line") {
    Machine machine = atPrompt();
    machine.step({.keys = {key::kBackspace, key::kLeft, 'b', 'x', 'd', key::kRight, key::kDelete,
                           key::kLeft, key::kBackspace, 'c', key::kHome, 'y', 'a', key::kHome,
                           key::kDelete, key::kEnd, 'e', '\t', '\f'}});
    CHECK(machine.row(4) == "abcde");
    CHECK(cursorOf(machine) == video::Cursor{5, 4});
}

TEST_CASE("Enter takes the whole line wherever the cursor is") {
    Machine machine = atPrompt();
    CHECK(enter(machine, "?12" + times(2, key::kLeft)) == " 12\n\nReady\n");
}

TEST_CASE("a long line wraps and scrolls, and can be edited back to its start") {
    Machine machine = atPrompt();
    enter(machine, "LOCATE 0,24");
    machine.step({.keys = "1 REM" + times(160, 'a') + key::kHome + '2'});
    CHECK(machine.row(22) == "21 REM" + times(74, 'a'));
    CHECK(machine.row(24) == times(6, 'a'));
    machine.step({.keys = key::kEnd + times(7, key::kBackspace)});
    CHECK(machine.row(24) == "");
    CHECK(cursorOf(machine) == video::Cursor{79, 23});
    enter(machine, "");
    CHECK(machine.console().listing() == "21 REM" + times(153, 'a') + "\n");
}

TEST_CASE("a typed line holds 1000 characters, on the smallest screen too") {
    Machine machine = atPrompt();
    enter(machine, "SCREEN 2");
    enter(machine, "1 REM" + times(994, 'a') + "bc");
    CHECK(machine.console().listing() == "1 REM" + times(994, 'a') + "b\n");
}

TEST_CASE("a listed line can be changed in place, and nothing else is overwritten") {
    Machine machine = listed("10 PRINT 1\n20 PRINT 2");
    enter(machine, times(4, key::kUp) + key::kEnd + '5');
    CHECK(machine.console().listing() == "10 PRINT 15\n20 PRINT 2\n");
    CHECK(machine.row(2) == "20 PRINT 2");
    CHECK(machine.row(5) == "10 PRINT 15");
    CHECK(cursorOf(machine) == video::Cursor{0, 6});
}

TEST_CASE("a wrapped line is taken whole from any of its rows") {
    Machine machine = listed("10 REM " + times(100, 'a'));
    enter(machine, times(3, key::kUp) + 'b');
    CHECK(machine.console().listing() == "10 REM " + times(73, 'a') + 'b' + times(27, 'a') + "\n");
}

TEST_CASE("a listed line that outgrows its row moves to the bottom, and spares the next") {
    Machine machine = listed("10 REM " + times(70, 'a') + "\n20 PRINT 2");
    machine.step({.keys = times(4, key::kUp) + key::kEnd + "bc"});
    CHECK(cursorOf(machine) == video::Cursor{79, 1});
    machine.step({.keys = "defg"});
    CHECK(machine.row(2) == "20 PRINT 2");
    CHECK(machine.row(6) == "efg");
    enter(machine, "");
    CHECK(machine.console().listing() == "10 REM " + times(70, 'a') + "bcdefg\n20 PRINT 2\n");
}

TEST_CASE("the cursor stays between the top and its own line, which keeps its text") {
    Machine machine = atPrompt();
    machine.step({.keys = "?1" + times(30, key::kUp)});
    CHECK(cursorOf(machine).row == 0);
    machine.step({.keys = times(30, key::kDown)});
    CHECK(cursorOf(machine).row == 4);
    CHECK(enter(machine, "") == " 1\n\nReady\n");
}

TEST_CASE("a paste with the cursor on a listed line leaves the listing in view") {
    Machine machine = listed("10 PRINT 1\n20 PRINT 2");
    machine.step({.keys = times(4, key::kUp)});
    CHECK_FALSE(machine.console().paste("30 END\n"));
    CHECK(machine.row(2) == "20 PRINT 2");
    CHECK(machine.row(6) == "Pasted 1 line");
}

TEST_CASE("a screenful of text is too long to become a line of the program") {
    Machine machine = atPrompt();
    enter(machine, "CLS:?\"1 REM\";:FOR I=1 TO 1500:?CHR$(219);:NEXT");
    CHECK(enter(machine, times(2, key::kUp)) == "\nOut of memory Error\n");
    CHECK(machine.console().listing() == "");
}

TEST_CASE("INPUT shows a cursor, and its editing cannot touch the question") {
    Machine machine("10 INPUT \"Name\";N$:PRINT N$");
    machine.step();
    CHECK(machine.console().video().text().cursorShown());
    machine.step({.keys = "Al" + times(5, key::kBackspace) + key::kUp + "Ad" + key::kLeft + 'n'});
    CHECK(machine.row(0) == "Name? And");
    CHECK(cursorOf(machine) == video::Cursor{8, 0});
    enter(machine, "");
    CHECK(machine.output() == "Name? And\nAnd\n");
    CHECK_FALSE(machine.console().video().text().cursorShown());
}

TEST_CASE("a reply holds 255 characters") {
    Machine machine("10 INPUT N$:PRINT LEN(N$);RIGHT$(N$,1)");
    machine.step();
    CHECK(enter(machine, times(254, 'a') + "bc") == " 255b\n");
}

TEST_CASE("the host's reply answers an INPUT, and never becomes a command") {
    Machine machine("10 INPUT N$:PRINT N$:GOTO 10", {.hasPrompt = true});
    machine.console().reply("early");
    machine.step();
    machine.console().reply("  yes");
    machine.step();
    CHECK(machine.output() == "? yes\nyes\n? ");
    machine.console().reply("NEW");
    machine.step({.keys = {key::kEscape}});
    machine.run(2);
    CHECK(machine.console().listing() != "");
}

}  // namespace
}  // namespace nova::test
