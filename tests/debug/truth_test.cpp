// What the debugger says stays true through loops, edits and jumps in time.

#include <map>

#include "debug/choice_log.h"
#include "debug/fixtures.h"

namespace nova::test {
namespace {

using debug::Session;

void runFor(Session& session, int ticks) {
    for (int i = 0; i < ticks; ++i) session.tick({});
}

std::string blamedLineOf(const std::string& source) {
    Session session = sessionOf(source);
    runFor(session, debug::TroubleWatch::kPatience + 2);
    return session.trouble().value().diagnostic.sourceLine;
}

void stopAtLine(Session& session, std::uint32_t line) {
    session.breakpoints().toggleLine(*session.code(), 0, line);
    session.tick({});
    REQUIRE(session.isMidFrame());
}

const std::string kWork = R"(
SUB Work
  DIM i
  FOR i = 1 TO 7
    n = n + 1
  NEXT
END SUB
)";

TEST_CASE("an endless loop is blamed on the loop, and not on what it calls or holds") {
    CHECK(blamedLineOf("DIM n\nVSYNC\nDO\nWork\nWork\nLOOP UNTIL n < 0" + kWork) ==
          "LOOP UNTIL n < 0");
    CHECK(blamedLineOf("DIM n, j\nVSYNC\nDO\nFOR j = 1 TO 9\nWork\nNEXT\nLOOP WHILE n" + kWork) ==
          "LOOP WHILE n");
    CHECK(blamedLineOf("DIM n\nDO\nVSYNC\nSpin\nLOOP\nSUB Spin\nDO\nWork\nLOOP WHILE n\nEND SUB" +
                       kWork) == "LOOP WHILE n");
    CHECK(blamedLineOf("10 VSYNC\n20 GOSUB 90:GOSUB 90\n30 GOTO 20\n90 FOR I=1 TO 7:NEXT:RETURN") ==
          "30 GOTO 20");
}

TEST_CASE("a variable that was changed at a breakpoint outlasts changed code") {
    Session session = sessionOf(kChase);
    runFor(session, 3);
    stopAtLine(session, 16);
    REQUIRE_FALSE(session.edit("x = 500"));
    const auto report = session.swapCode(compileOrFail(replaced(kChase, "move = 1", "move = 2")));
    CHECK(report.notes.empty());
    CHECK(session.probes()["actors"]["player"]["pos"].at(0).number == 500);
    CHECK(session.probes()["values"]["ticks"].number == 4);
}

TEST_CASE("if the old code then fails, the loss of that change is told") {
    const std::string source = "DIM a = 1, b\nDO\nVSYNC\nb = 1\nb = 1 / a\nLOOP";
    Session session = sessionOf(source);
    runFor(session, 3);
    stopAtLine(session, 4);
    REQUIRE_FALSE(session.edit("a = 0"));
    const auto report = session.swapCode(compileOrFail(replaced(source, "1 / a", "a")));
    REQUIRE(report.notes.size() == 1);
    CHECK(report.notes[0].message.c_str() == doctest::Contains("without the variables"));
}

TEST_CASE("a probe's warning lasts as long as its cause") {
    Session session = sessionOf("' @value odd: 1 / (n - 5)\nDIM n\nDO: INC n: VSYNC: LOOP");
    const auto warnings = [&] {
        settle(session);
        std::ignore = session.probes();
        return session.probeWarnings().size();
    };
    runFor(session, 5);
    CHECK(warnings() == 1);
    runFor(session, 1);
    CHECK(warnings() == 0);
    session.seek(5);
    CHECK(warnings() == 1);
    session.seek(2);
    CHECK(warnings() == 0);
}

TEST_CASE("the wait for a decision ends with play, and goes on when play begins") {
    Session session = sessionOf(R"(' @names phases: ready, play, dying
' @value phase: n \ 10 AS phases
' @actor ghost
' @  decision.count: n \ 25
DIM n
DO: INC n: VSYNC: LOOP)");
    runFor(session, 2);
    session.runToDecision("ghost");
    settle(session);
    CHECK(session.console().frame() == 20);
    CHECK(session.pauseReason() == "Play has stopped (dying) before ghost decided");
}

TEST_CASE("after a jump in time, each ghost's last choice is the one that watching would show") {
    const std::string path = "basic/arcade.bas";
    Session session(Console(compileOrFail(readProjectFile(path), path)));
    debug::ChoiceLog watched;
    std::map<std::uint32_t, debug::ChoiceLog::Choice> seen;
    for (std::uint32_t frame = 1; frame <= 640; ++frame) {
        session.tick({.padButtons = frame == 5 ? button::kStart : std::uint8_t{0}});
        watched.follow(session);
        seen[frame] = watched.of("blinky");
    }
    for (const std::uint32_t frame : {400U, 620U, 433U, 432U, 555U}) {
        session.seek(frame);
        settle(session);
        watched.follow(session);
        CHECK(seen[frame].decision["exits"].items.size() > 1);
        CHECK(watched.of("blinky").decision == seen[frame].decision);
        CHECK(watched.of("blinky").frame == seen[frame].frame);
    }
}

}  // namespace
}  // namespace nova::test
