#include <filesystem>

#include "lang/extension.h"
#include "lang/limits.h"
#include "save/fixtures.h"

namespace nova::test {
namespace {

/// Runs two consoles side by side, one of which is saved and loaded again every `period` frames.
/// Returns the one that never stopped.
Console requireSavesChangeNothing(Console straight, int frames, int period, const auto& inputAt) {
    Console interrupted = straight;
    for (int i = 0; i < frames; ++i) {
        if (i % period == 0) interrupted = loaded(save::writeSave(interrupted));
        const Input input = inputAt(straight.frame() + 1);
        straight.step(input);
        interrupted.step(input);
        requireSameFrame(straight, interrupted);
    }
    REQUIRE(save::writeSave(straight) == save::writeSave(interrupted));
    return straight;
}

Input noInput(std::uint32_t /*frame*/) {
    return {};
}

/// Types one of `lines` in each frame.
auto typing(const std::vector<std::string>& lines) {
    return [lines](std::uint32_t frame) {
        return Input{.keys = frame <= lines.size() ? lines[frame - 1] : ""};
    };
}

TEST_CASE("saving a game at many frames and continuing equals never having stopped" *
          doctest::test_suite("long")) {
    for (const std::string& game : kGames) {
        CAPTURE(game);
        const Console start = Machine::fromFile("basic/" + game + ".bas").console();
        const Machine end(requireSavesChangeNothing(start, 3000, 53, wanderingInput));
        CHECK(end.probes()["frame"].number == 3000);
    }
}

TEST_CASE("every language case and example can be saved wherever a slow frame ends") {
    int programs = 0;
    for (const char* folder : {"tests/cases", "basic/examples"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
            if (file.path().extension() != ".bas") continue;
            const std::string path = file.path().string();
            const Compilation compiled = compileProgram(path, readProjectFile(path), cli::readFile);
            if (!compiled.program) continue;  // a case about a fault at load has no state to save
            CAPTURE(path);
            requireSavesChangeNothing(Console(compiled.program, {.speed = Speed::Original}), 4, 1,
                                      noInput);
            ++programs;
        }
    }
    CHECK(programs >= 100);
}

TEST_CASE("open loops, subroutines, functions and DATA of a numbered program are saved") {
    const Console console(
        compileOrFail("10 DEF FNA(X)=X*Y:DIM A$(2,1):FOR I=1 TO 2:FOR J=3 TO 1 STEP -2:VSYNC\n"
                      "20 DO:INC Y:ON 2 GOSUB 10,50:IF Y<>9 THEN GOSUB 50 ELSE STOP\n"
                      "30 LOOP UNTIL Y AND 1:NEXT J,I:PRINT A$(1,1);RND(1):VSYNC:END\n"
                      "50 READ A$:A$(1,1)=A$(1,1)+A$:VSYNC:PRINT FNA(J),:IF A$=\"C\" THEN RESTORE\n"
                      "60 RETURN:DATA A,B,C"));
    CHECK(requireSavesChangeNothing(console, 25, 1, noInput).status() == Console::Status::Ended);
}

TEST_CASE("recursive SUBs are saved with their locals, loops and record parameters") {
    const Console console(compileOrFail(R"(
TYPE Name
  text$
END TYPE
TYPE Box
  n, labels(1 TO 2) AS Name
END TYPE
DIM shelf(1, 2) AS Box
Dive shelf(1, 2), 2
PRINT shelf(1, 2).n; shelf(1, 2).labels(2).text$
SUB Dive(outer AS Box, depth)
  DIM inner(1) AS Box
  FOR i = 1 TO 0 STEP -1
    IF depth > 0 THEN Pass inner(i), depth ELSE Tag outer.labels(2)
    VSYNC
    outer.n = outer.n + inner(i).n + 1
    outer.labels(2).text$ = outer.labels(2).text$ + inner(i).labels(2).text$
  NEXT
END SUB
SUB Pass(box AS Box, depth)
  Dive box, depth - 1
  VSYNC
  INC box.n
END SUB
SUB Tag(label AS Name)
  VSYNC
  label.text$ = label.text$ + "x"
END SUB)"));
    Machine end(requireSavesChangeNothing(console, 28, 1, noInput));
    end.step();
    CHECK(end.output() == " 20xxxxxxxx\n");
}

TEST_CASE("an INPUT is saved half typed, and between its variables") {
    const Console console(compileOrFail("10 INPUT \"N\";N,A(N):PRINT A(2)"));
    Machine end(
        requireSavesChangeNothing(console, 5, 1, typing({"", "2", "\r", "4", {key::kLeft, '7'}})));
    end.step({.keys = "\r"});
    CHECK(end.output() == "74\n 74\n");
}

TEST_CASE("the prompt is saved with its listing, variables, typed loops and place to continue") {
    const auto keys = typing({"", "10 PRINT Z:STOP:PRINT \"ON\":RETURN\r", "Z=5\r",
                              "FOR I=1 TO 2:VSYNC:GOSUB 10:NEXT\r", "", "", "CO", "NT\r", "", "",
                              "20 REM\r", "LI"});
    const Console end = requireSavesChangeNothing(Console(), 13, 1, keys);
    CHECK(loaded(save::writeSave(end)).listing() ==
          "10 PRINT Z:STOP:PRINT \"ON\":RETURN\n20 REM\n");
}

TEST_CASE("the prompt refuses a command that its save could not hold, and then makes room") {
    const auto checkLimit = [](const std::vector<std::string_view>& allButOneCommand) {
        auto program = std::make_shared<Program>(*compileProgram("a", "10 END").program);
        appendDirectLines(*program, allButOneCommand);
        Machine machine(Console(program, {.hasPrompt = true}));
        machine.step();
        for (const char* keys : {"A=7\r", "?A\r"}) machine.step({.keys = keys});
        CHECK(machine.output().ends_with("will clear the variables.\n"));

        Machine continued(loaded(save::writeSave(machine.console())));
        CHECK(continued.number("A") == 7);
        continued.step({.keys = "?A\r"});
        CHECK(continued.output() == "?A\n 0\n\nReady\n");
        CHECK(continued.console().listing() == "10 END\n");
    };
    checkLimit(std::vector<std::string_view>(limits::kTypedLines - 1, ":"));

    const std::string remark = "REM" + std::string(997, '.');
    std::vector<std::string_view> remarks(limits::kTypedBytes / remark.size(), remark);
    remarks.back().remove_suffix(std::string_view("A=7").size());
    checkLimit(remarks);
}

TEST_CASE("music goes on at the same note, in the middle of every effect") {
    const Console console(compileOrFail(
        "10 MUSIC 1,\"T97 ~3 @PS+ C8 /G {CEG}4 @FL @F300,9 @FS+ [D16 E]3\":MUSIC 9,\"O2 C1\"\n"
        "20 MUSIC LOOP ON:MUSIC PLAY:FOR I=1 TO 30:VSYNC:NEXT:SOUND 70,20,3\n"
        "30 FOR I=1 TO 250:VSYNC:NEXT:MUSIC STOP:MUSIC 1,\"O6 C\":VSYNC:VSYNC:MUSIC 1,\"#D\":MUSIC "
        "PLAY"));
    CHECK(requireSavesChangeNothing(console, 290, 1, noInput).sound().musicNote(1) == 85);
}

TEST_CASE("a program that has failed inside a function is saved with its error") {
    for (const char* source :
         {"10 DEF FNA(X)=1/X:PRINT FNA(0)",
          "PRINT F(2)\nFUNCTION F(n)\nRETURN 1 / n + F(n - 1)\nEND FUNCTION"}) {
        const Console end =
            requireSavesChangeNothing(Console(compileOrFail(source)), 3, 1, noInput);
        CHECK(loaded(save::writeSave(end)).fault()->report() == end.fault()->report());
    }
}

}  // namespace
}  // namespace nova::test
