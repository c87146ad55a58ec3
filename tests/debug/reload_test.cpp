#include "debug/code_swap.h"
#include "debug/fixtures.h"

namespace nova::test {
namespace {

/// Runs `source`, swaps in its changed version, and keeps what the swap had to say.
struct Repainted : Machine {
    Repainted(const std::string& source, const std::string& from, const std::string& to)
        : Machine(source) {
        run(3);
        const auto report = debug::swapCode(console(), compileOrFail(replaced(source, from, to)));
        REQUIRE_FALSE(report.refusal);
        for (const Diagnostic& note : report.notes) notes += note.message;
    }

    [[nodiscard]] float firstPixels() const { return number("VPEEK(4,0)"); }

    std::string notes;
};

const std::string kStructured = R"(DIM loads, beat
LoadArt
RESTORE Beats
DO
  READ beat
  VSYNC
LOOP
' reload: LoadArt
Art:
DATA "1200000000000000"
SUB LoadArt
  DIM row$
  RESTORE Art
  READ row$
  SPRITEDATA 0, 0, row$
  INC loads
END SUB
Beats: DATA 1, 2, 3, 4, 5
)";

const std::string kNumbered = R"(10 GOSUB 100
20 FOR R=1 TO 9:VSYNC:NEXT
100 RESTORE 120:FOR R=0 TO 0:READ R$:SPRITEDATA 0,R,R$:NEXT:RETURN
110 REM reload: GOSUB 100
120 DATA "1200000000000000"
)";

TEST_CASE("a reload comment loads its changed DATA, and READ keeps its place") {
    Repainted game(kStructured, "\"12", "\"34");
    CHECK(game.notes == "");
    CHECK(game.firstPixels() == 0x34);
    CHECK(game.number("loads") == 2);
    game.run(1);
    CHECK(game.number("beat") == 4);
}

TEST_CASE("a reload comment lets other changes pass") {
    CHECK(Repainted(kStructured, "4, 5", "4, 6").number("loads") == 1);
}

TEST_CASE("a reload leaves a numbered program's variables and loops alone") {
    Repainted game(kNumbered, "\"12", "\"34");
    CHECK(game.firstPixels() == 0x34);
    game.run(1);
    CHECK(game.number("R") == 4);
}

TEST_CASE("a reload that fails says why, and changes nothing") {
    for (const std::string& source : {kStructured, kNumbered}) {
        const Repainted game(source, "\"12", "\"3");
        CHECK(game.notes.starts_with("This could not be loaded again."));
        CHECK(game.firstPixels() == 0x12);
    }
    const Repainted endless(replaced(kNumbered, "reload: GOSUB 100", "reload: GOTO 10"), "\"12",
                            "\"34");
    CHECK(endless.notes.starts_with("This could not be loaded again."));
}

TEST_CASE("one Apply runs sixteen reload comments, and points at the next") {
    const auto withComments = [](int count) {
        std::string source = "DIM n\nDO: VSYNC: LOOP\n";
        for (int i = 1; i <= count; ++i)
            source += "' reload: n = " + std::to_string(i) + "\nDATA \"old\"\n";
        Machine game(source);
        game.run(1);
        while (source.find("old") != std::string::npos)
            source.replace(source.find("old"), 3, "new");
        const std::size_t notes =
            debug::swapCode(game.console(), compileOrFail(source)).notes.size();
        CHECK(game.number("n") == 16);
        return notes;
    };
    CHECK(withComments(16) == 0);
    CHECK(withComments(17) == 1);
}

TEST_CASE("a row that is spelled out loads itself, unless its shape can vary") {
    const std::string row = "SPRITEDATA BALL, 0, \"1200000000000000\"\nDO: VSYNC: LOOP\n";
    for (const std::string& source :
         {"CONST BALL = 0\n" + row,
          std::string("10 MODE 2:SPRITEDATA 0,0,\"1200000000000000\"\n20 VSYNC:GOTO 20\n")}) {
        const Repainted game(source, "\"12", "\"34");
        CHECK(game.notes == "");
        CHECK(game.firstPixels() == 0x34);
    }
    const Repainted tiled("TILEDATA 0, 0, \"12......\"\nDO: VSYNC: LOOP\n", "12", "34");
    CHECK(tiled.number("VPEEK(6,0)") == 0x34);
    const Repainted varying("DIM ball\n" + row, "\"12", "\"34");
    CHECK(varying.firstPixels() == 0x12);
    CHECK(varying.notes.find("restart") != std::string::npos);
}

}  // namespace
}  // namespace nova::test
