#include "console/fixtures.h"
#include "lang/limits.h"

namespace nova::test {
namespace {

Machine running(const std::string& source) {
    Machine machine(source, {.hasPrompt = true});
    machine.run(2);
    return machine;
}

void pressEscape(Machine& machine) {
    machine.step({.keys = {key::kEscape}});
}

TEST_CASE("the console starts at Ready, with a cursor") {
    const Machine machine = atPrompt();
    CHECK(machine.console().status() == Console::Status::Ready);
    CHECK(machine.row(3) == "Ready");
    CHECK(machine.console().video().text().cursorShown());
}

TEST_CASE("numbered lines are sorted, replaced and deleted in silence") {
    Machine machine = atPrompt();
    for (const char* line :
         {"30 C=3", "  10 A=1", "20 B=2", "63999 end", "10 ? a", "20", "40", ""}) {
        CHECK(enter(machine, line) == "");
    }
    CHECK(machine.console().listing() == "10 ? a\n30 C=3\n63999 end\n");
    CHECK(enter(machine, "LIST") == "\n10 PRINT A\n30 C=3\n63999 END\n\nReady\n");
    CHECK(enter(machine, "LIST 11-30") == "\n30 C=3\n\nReady\n");
    CHECK(enter(machine, "64000 END") == "\nSyntax Error\nReady\n");
}

TEST_CASE("variables last until RUN, NEW or an edit") {
    for (const char* line : {"RUN", "NEW", "10 REM", "CLEAR"}) {
        Machine machine = atPrompt();
        enter(machine, "A=5");
        CHECK(enter(machine, "?A") == " 5\n\nReady\n");
        enter(machine, line);
        CHECK(enter(machine, "?A") == " 0\n\nReady\n");
    }
}

TEST_CASE("NEW erases the program, even from inside it") {
    Machine machine = running("10 NEW\n20 PRINT 1");
    CHECK(machine.output() == "\nReady\n");
    CHECK(machine.console().listing() == "");
    CHECK(enter(machine, "RUN") == "\nReady\n");
}

TEST_CASE("lines typed ahead are all taken in order") {
    Machine machine = atPrompt();
    std::string keys;
    for (int line = 1; line <= 40; ++line) keys += std::to_string(line) + " INC N\r";
    machine.step({.keys = keys + "RUN\r?N\r"});
    machine.run(5);
    CHECK(machine.output().ends_with("?N\n 40\n\nReady\n"));
}

TEST_CASE("an error shows its line, and the host keeps its hint until the next command") {
    Machine machine = running("10 PRINT 1/0");
    CHECK(machine.output() == "\nDivide by zero Error in line 10\nReady\n");
    CHECK(machine.faultReport().find("The divisor is 0.") != std::string::npos);
    CHECK(enter(machine, "CONT") == "\nCan't continue Error\nReady\n");
    CHECK(enter(machine, "INPUT A") == "\nIllegal direct Error\nReady\n");
    enter(machine, "A=1");
    CHECK(machine.faultReport() == "");
}

TEST_CASE("Escape breaks a program, and CONT goes on until it is edited") {
    Machine machine = running("10 FOR I=1 TO 5:VSYNC:NEXT:PRINT I");
    pressEscape(machine);
    CHECK(machine.output() == "\nBreak in line 10\nReady\n");
    CHECK(enter(machine, "?I") == " 2\n\nReady\n");
    enter(machine, "a typing mistake");
    Machine edited = machine;
    CHECK(enter(machine, "CONT") == " 6\n\nReady\n");
    enter(edited, "20 REM");
    CHECK(enter(edited, "CONT") == "\nCan't continue Error\nReady\n");
}

TEST_CASE("Escape breaks a direct line, a WAIT and an INPUT") {
    Machine direct = atPrompt();
    direct.step({.keys = "DO:LOOP\r"});
    pressEscape(direct);
    CHECK(direct.output().ends_with("\nBreak\nReady\n"));

    Machine waiting = running("10 WAIT 0,1");
    pressEscape(waiting);
    CHECK(waiting.output() == "\nBreak in line 10\nReady\n");

    Machine asking = running("10 INPUT \"Age\";A");
    pressEscape(asking);
    CHECK(enter(asking, "CONT") == "Age? ");
}

TEST_CASE("Escape takes no typed character with it") {
    Machine machine = running("10 GOTO 10");
    machine.step({.keys = "?1"});
    machine.step({.keys = {'2', key::kEscape, '3'}});
    CHECK(enter(machine, "") == " 123\n\nReady\n");
}

TEST_CASE("arrows that steered a game do not steer the prompt afterwards") {
    for (const char* game : {"10 PRINT \"10 REM lost\"\n20 GOTO 20",
                             "10 PRINT \"10 REM lost\":FOR I=1 TO 9:VSYNC:NEXT"}) {
        Machine machine = running(game);
        const std::string listing = machine.console().listing();
        machine.step({.keys = std::string(9, key::kUp) + key::kEnter});
        machine.run(9);
        pressEscape(machine);
        machine.run(2);
        CHECK(machine.console().listing() == listing);
    }
}

TEST_CASE("arrows typed straight after a command are kept") {
    Machine machine = running("10 REM a");
    machine.step({.keys = "LIST\r" + std::string(3, key::kUp) + key::kEnd + "b\r"});
    machine.step();
    CHECK(machine.console().listing() == "10 REM ab\n");
}

TEST_CASE("Escape at the prompt makes text legible and stops every sound") {
    Machine machine = running(
        "10 MODE 3:COLOR 0,0:PALETTE 15,0,0,0:SPRITE 0,ON:FLASH:REVERSE\n"
        "20 POKE $A0E5,0:DOKE 40965,$3344:POKE 54311+4,33\n"
        "30 MUSIC 1,\"C1\":MUSIC PLAY");
    pressEscape(machine);
    CHECK_FALSE(machine.console().sound().playing());
    CHECK(machine.console().sound().registers()[32 + 7 + 4] == 32);
    Machine plain = running("10 END");
    pressEscape(plain);
    CHECK(bool{pictureOf(machine.console()) == pictureOf(plain.console())});
}

TEST_CASE("a picture without text stays until a key is typed at the prompt") {
    Machine machine = running("10 MODE 3");
    CHECK(machine.console().video().mode() == 3);
    machine.step({.keys = "L"});
    CHECK(machine.console().video().mode() == 2);
}

TEST_CASE("a program cannot leave Escape switched off at the prompt") {
    Machine machine = running("10 POKE 512,1");
    machine.step({.keys = "DO:LOOP\r"});
    pressEscape(machine);
    CHECK(machine.console().status() == Console::Status::Ready);
}

TEST_CASE("a structured program has no prompt") {
    CHECK(running("PRINT 1").console().status() == Console::Status::Ended);
}

TEST_CASE("a pasted listing joins the program at once, however it was saved") {
    Machine machine = running("10 A=1\n20 A=2");
    CHECK_FALSE(machine.console().paste("\xEF\xBB\xBFTitle\r\n20 print “hi”;a\r\n30 end\r\nRUN"));
    CHECK(machine.row(2) == "Pasted 2 lines");
    CHECK(enter(machine, "RUN") == "hi 1\n\nReady\n");
}

TEST_CASE("other pasted text is typed") {
    Machine machine = atPrompt();
    CHECK_FALSE(machine.console().paste("A=4\r\nPRINT\tA"));
    machine.run(2);
    CHECK(machine.console().isMidLine());
    CHECK(enter(machine, "+1") == " 5\n\nReady\n");
}

TEST_CASE("a paste that is refused changes nothing") {
    std::string half;
    for (int line = 100; half.size() <= limits::kSourceBytes / 2 + 20'000; ++line) {
        half += std::to_string(line) + "0 REM" + std::string(4000, 'x') + "\n";
    }
    std::string otherHalf = half;
    for (std::size_t at = 0; (at = otherHalf.find("0 R", at)) != std::string::npos;) {
        otherHalf[at] = '1';
    }
    Machine machine = atPrompt();
    REQUIRE_FALSE(machine.console().paste(half));
    machine.step({.keys = "10 RE"});
    for (const std::string& text : {std::string("10 A=1\n20 PRINT\nwrapped\n30 END\n"),
                                    std::string("\x7F"
                                                "ELF\1\1\0\0\0\2",
                                                10),
                                    std::string(Controls::kQueueLimit + 1, 'a'), otherHalf}) {
        const std::optional<Diagnostic> problem = machine.console().paste(text);
        CHECK(bool{problem && problem->severity == Severity::Error});
        CHECK(bool{machine.console().listing() == half});
    }
    enter(machine, "M");
    CHECK(machine.console().listing().starts_with("10 REM\n"));
}

}  // namespace
}  // namespace nova::test
