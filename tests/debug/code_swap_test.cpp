#include "debug/code_swap.h"

#include "console/save/save.h"
#include "debug/fixtures.h"

namespace nova::test {
namespace {

/// A program that has run for a while, and whose source can be changed under it.
class Live : public Machine {
public:
    explicit Live(std::string source, int frames = 5)
        : Machine(source), source_(std::move(source)) {
        run(frames);
    }

    debug::SwapReport change(const std::string& from, const std::string& to) {
        const std::string changed = replaced(source_, from, to);
        debug::SwapReport report = debug::swapCode(console(), compileOrFail(changed));
        if (!report.refusal) source_ = changed;
        return report;
    }

    /// Gives the notes, each as "line: text".
    std::string apply(const std::string& from, const std::string& to) {
        const debug::SwapReport report = change(from, to);
        REQUIRE_MESSAGE(!report.refusal, report.refusal.value_or(""));
        std::string notes;
        for (const Diagnostic& note : report.notes)
            notes += std::to_string(note.line) + ": " + note.message + "\n";
        return notes;
    }

    /// Gives the reason, and checks that nothing has changed.
    std::string refusal(const std::string& from, const std::string& to) {
        const std::string before = save::writeSave(console());
        const debug::SwapReport report = change(from, to);
        CHECK(save::writeSave(console()) == before);
        return report.refusal.value_or("it was accepted");
    }

private:
    std::string source_;
};

using doctest::Contains;

const std::string kCounter = R"(CONST PACE = 1
DIM n, name$ = "pac"
DO
  n = n + PACE
  VSYNC
  Rest
LOOP
SUB Rest
END SUB
)";

}  // namespace

TEST_CASE("a swap changes the rule and keeps the variables") {
    Live live(kCounter);
    CHECK(live.apply("PACE = 1", "PACE = 10").empty());
    CHECK(live.number("n") == 5);
    live.run(2);
    CHECK(live.number("n") == 25);
    CHECK(live.number("LEN(name$)") == 3);
}

TEST_CASE("a swap to the same rules changes no game, at any moment" * doctest::test_suite("long")) {
    for (const std::string path : {"basic/arcade.bas", "basic/dash.bas", "basic/pacman.bas"}) {
        CAPTURE(path);
        const std::string source = readProjectFile(path);
        const auto moved = compileOrFail("\n\n" + source, path);
        Console plain(compileOrFail(source, path));
        Console swapped = plain;
        for (std::uint32_t frame = 1; frame <= 1500; ++frame) {
            if (frame < 4 || frame % 250 == 0) {
                const debug::SwapReport report = debug::swapCode(swapped, moved);
                REQUIRE_MESSAGE(!report.refusal, report.refusal.value_or(""));
                CHECK(report.notes.empty());
            }
            const Input input = frame == 100 ? Input{.padButtons = button::kStart} : inputAt(frame);
            plain.step(input);
            swapped.step(input);
        }
        CHECK(fingerprintOf(swapped) == fingerprintOf(plain));
    }
}

TEST_CASE("a swapped program goes on below its VSYNC") {
    Live live(kCounter);
    SUBCASE("with a statement that is new there") {
        live.apply("  Rest\n", "  n = n * 100\n  Rest\n");
        live.step();
        CHECK(live.number("n") == 501);
    }
    SUBCASE("when the statement that was next has gone") {
        live.apply("  Rest\n", "");
        live.step();
        CHECK(live.number("n") == 6);
    }
    SUBCASE("unless nothing there is left") {
        CHECK(live.refusal("  VSYNC\n  Rest\n", "  PRINT n\n").c_str() ==
              Contains("waiting in line 6"));
    }
    SUBCASE("but never inside a FOR that has not begun") {
        CHECK(live.refusal("  VSYNC\n", "  FOR i = 1 TO 3: VSYNC: NEXT\n").c_str() ==
              Contains("FOR in line 5, which has not begun"));
    }
}

TEST_CASE("a swap follows the calls, loops and record parameters that are under way") {
    Live live(R"(TYPE Walker
  steps
END TYPE
DIM walkers(1 TO 3) AS Walker, laps
DO
  Walk walkers(2), 10
  INC laps
LOOP
SUB Walk(who AS Walker, far)
  FOR i = 1 TO far
    who.steps = who.steps + 1
    VSYNC
  NEXT
END SUB
)");
    SUBCASE("through new fields, elements and arguments") {
        live.apply("  steps\n", "  mood, steps\n");
        live.apply("1 TO 3", "1 TO 9");
        live.apply("walkers(2), 10", "walkers(3), 20");
        live.apply("steps + 1", "steps + 100");
        live.run(6);
        CHECK(live.number("walkers(2).steps") == 505);
        CHECK(live.number("walkers(3).steps") == 100);
        CHECK(live.number("laps") == 1);
    }
    SUBCASE("unless the call has gone") {
        CHECK(live.refusal("  Walk walkers(2), 10\n", "").c_str() == Contains("waiting in line 6"));
    }
    SUBCASE("unless the record has moved") {
        CHECK(live.refusal("1 TO 3", "0 TO 3").c_str() == Contains("bounds have changed"));
    }
}

TEST_CASE("arrays keep their elements by index, and a changed type starts again") {
    Live live(R"(DIM grid(2, 2), tag
grid(1, 2) = 12: grid(2, 1) = 21: tag = 7
DO: VSYNC: LOOP
)");
    CHECK(live.apply("grid(2, 2)", "grid(-1 TO 2, 1 TO 5)").empty());
    CHECK(live.number("grid(1, 2)") == 12);
    CHECK(live.number("grid(2, 1)") == 21);
    CHECK(live.number("grid(-1, 5)") == 0);

    const std::string notes = live.apply("tag\ngrid(1, 2) = 12: grid(2, 1) = 21: tag = 7",
                                         "tag(3)\ngrid(1, 2) = 12: grid(2, 1) = 21");
    CHECK(notes.c_str() == Contains("1: What has changed its type in tag"));
    CHECK(live.number("tag(0)") == 0);
}

TEST_CASE("an ENUM may grow at its end, but not be renumbered") {
    Live live("CONST A = 1\nENUM Mood\n  CALM, WILD\nEND ENUM\nDIM m = WILD\nDO: VSYNC: LOOP\n");
    CHECK(live.apply("WILD\nEND", "WILD, SLY\nEND").empty());
    CHECK(live.apply("A = 1", "A = 2").empty());
    CHECK(live.refusal("CALM, WILD", "CALM, SHY, WILD").c_str() ==
          Contains("new number in its ENUM"));
}

TEST_CASE("start-up code that has changed is made up for, or noted") {
    Live live(R"(CONST INK = 3
DIM pace = 1, lives = 3
Paint
DO
  lives = lives - pace
  VSYNC
LOOP
SUB Paint
  GCOLOR INK
END SUB
)");
    SUBCASE("a new variable gets its first value") {
        CHECK(live.apply("Paint\nDO", "DIM a = INK * 2, t(2), b$ = \"x,y\"\nt(1) = 4\nPaint\nDO")
                  .empty());
        CHECK(live.number("a + t(1) + LEN(b$)") == 13);
        const auto saved = save::readSave(save::writeSave(live.console()));
        CHECK(Machine(saved.value.value()).number("a") == 6);
    }
    SUBCASE("so does one that nothing else changes") {
        CHECK(live.apply("pace = 1", "pace = 2").empty());
        CHECK(live.number("pace") == 2);
    }
    SUBCASE("one that the game changes keeps its value") {
        CHECK(live.apply("lives = 3", "lives = 9").c_str() == Contains("2: This runs only as"));
        CHECK(live.number("lives") == -2);
    }
    SUBCASE("a value that depends on the run is not guessed") {
        CHECK(live.apply("Paint\nDO", "DIM a = lives\nPaint\nDO").c_str() ==
              Contains("3: This runs"));
        CHECK(live.number("a") == 0);
    }
    SUBCASE("nor is a branch") {
        CHECK(live.apply("Paint\nDO", "DIM a\nIF lives > 5 THEN a = 1\nPaint\nDO").c_str() ==
              Contains("4: This runs"));
        CHECK(live.number("a") == 0);
    }
    SUBCASE("a routine that only the start calls") {
        CHECK(live.apply("GCOLOR INK", "GCOLOR 5").c_str() == Contains("9: This runs only as"));
    }
    SUBCASE("a statement taken out") {
        CHECK(live.apply("Paint\nDO", "DO").c_str() == Contains("This runs only as"));
    }
    SUBCASE("a constant that the start has used") {
        CHECK(live.apply("INK = 3", "INK = 4").c_str() == Contains("9: INK is also used as"));
    }
}

TEST_CASE("READ keeps its place in changed DATA") {
    Live live("DATA 1, 2, 3, 4, 5\nDIM n\nDO: READ n: VSYNC: LOOP\n", 2);
    float expected = 3;
    SUBCASE("with items added above") {
        live.apply("DATA 1", "DATA 8, 9, 1");
    }
    SUBCASE("with the last one read taken out") {
        live.apply("2, ", "");
    }
    SUBCASE("with the next one changed") {
        CHECK(live.apply("3", "30").c_str() == Contains("1: Changed DATA counts from"));
        expected = 30;
    }
    live.step();
    CHECK(live.number("n") == expected);
}

TEST_CASE("a numbered program is swapped inside its GOSUBs and loops") {
    Live live(R"(10 PACE=1:DIM A(3):A(2)=7:DEF FNF(X)=X
20 DO:FOR I=1 TO 10:GOSUB 100:NEXT I:L=L+1:LOOP
100 VSYNC
110 N=N+FNF(PACE):RETURN
)");
    REQUIRE(live.number("N") == 4);
    SUBCASE("after renumbering") {
        live.apply("GOSUB 100:NEXT I:L=L+1:LOOP\n100 VSYNC\n110",
                   "GOSUB 500:NEXT I:L=L+1:LOOP\n500 VSYNC\n510");
        live.run(6);
        CHECK(live.number("N") == 10);
        CHECK(live.number("L") == 1);
    }
    SUBCASE("with another setting and another DEF") {
        CHECK(live.apply("PACE=1", "PACE=3").empty());
        CHECK(live.apply("(X)=X", "(X)=FNG(X):DEF FNG(Y)=10*Y").empty());
        live.step();
        CHECK(live.number("N") == 34);
    }
    SUBCASE("with arrays that are larger or new") {
        CHECK(live.apply("DIM A(3)", "DIM A(30),B$(20,2)").empty());
        CHECK(live.number("A(2)+A(30)+LEN(B$(20,2))") == 7);
    }
    SUBCASE("unless the GOSUB has gone") {
        CHECK(live.refusal("GOSUB 100:", "").c_str() == Contains("inside the GOSUB in line 20"));
    }
    SUBCASE("unless it has lost its numbers") {
        const auto report = debug::swapCode(live.console(), compileOrFail("DO: VSYNC: LOOP\n"));
        CHECK(report.refusal.value_or("").c_str() == Contains("line numbers"));
    }
}

TEST_CASE("a swap at the prompt changes the listing, and keeps an INPUT waiting") {
    Machine machine("10 INPUT A\n20 PRINT A\n", {.hasPrompt = true});
    machine.run(2);
    const std::string changed = "5 REM\n10 INPUT A\n20 PRINT A*2\n";
    REQUIRE_FALSE(debug::swapCode(machine.console(), compileOrFail(changed)).refusal);
    CHECK(machine.console().listing() == changed);
    machine.console().reply("21");
    CHECK(machine.finish().c_str() == Contains(" 42"));
    CHECK(debug::swapCode(machine.console(), compileOrFail(changed)).refusal ==
          "The program is not running.");
}

}  // namespace nova::test
