#include "debug/fixtures.h"

namespace nova::test {
namespace {

using debug::Session;
using Trigger = debug::Watch::Trigger;

std::uint32_t lineOf(const Session& session) {
    return session.console().vm().statement().at.line;
}

void breakAt(Session& session, std::uint32_t line) {
    session.breakpoints().toggleLine(*session.console().vm().program(), 0, line);
}

std::uint32_t lineAfter(Session& session, Session::Step step) {
    session.stepStatement(step);
    settle(session);
    return lineOf(session);
}

std::string watched(Session& session, const std::string& expression) {
    session.breakpoints().watches() = {{.expression = expression}};
    return debug::describe(session.breakpoints().readWatches(session.console()).front());
}

std::string stackOf(const Session& session) {
    std::string text;
    for (const auto& [name, at] : debug::callStack(session.console().vm())) {
        text += name + ":" + std::to_string(at.line) + " ";
    }
    return text;
}

TEST_CASE("a breakpoint stops before its line, once for each pass") {
    Session session = sessionOf(kChase);
    breakAt(session, 22);
    for (const char* ticks : {"1", "2"}) {
        session.play();
        for (int i = 0; i < 3; ++i) session.tick({.padButtons = button::kRight});
        CHECK(session.pauseReason() == "Breakpoint");
        CHECK(stackOf(session) == "Steer:22 main:14 ");
        CHECK(watched(session, "ticks") == ticks);
        CHECK(watched(session, "move") == "0");
        session.play();
        session.setRate(2);
    }
    breakAt(session, 22);
    playFor(session, 5);
    CHECK_FALSE(session.isPaused());
}

TEST_CASE("a breakpoint on a line without a statement goes to the next statement") {
    Session session = sessionOf(kChase);
    breakAt(session, 12);
    CHECK(session.breakpoints().isOnLine(0, 13));
    playFor(session, 1);
    CHECK(watched(session, "ticks") == "0");
}

TEST_CASE("steps go into, over and out of routines, and across the end of a frame") {
    using enum Session::Step;
    Session session = sessionOf(kChase);
    playFor(session, 1);
    CHECK(lineOf(session) == 19);
    CHECK(lineAfter(session, Into) == 13);
    CHECK(lineAfter(session, Over) == 14);
    CHECK(lineAfter(session, Into) == 21);
    CHECK(lineAfter(session, Out) == 15);
    CHECK(lineAfter(session, Over) == 16);
    CHECK(lineAfter(session, Over) == 17);
    CHECK(lineAfter(session, Over) == 18);
    CHECK(session.console().frame() == 1);
    CHECK(lineAfter(session, Over) == 19);
    CHECK(session.console().frame() == 2);
}

TEST_CASE("a watch stops just after the statement that changes it or makes it true") {
    Session session = sessionOf(kChase);
    session.breakpoints().watches() = {{"ticks", Trigger::None},
                                       {"ticks >= 7", Trigger::TurnsTrue}};
    playFor(session, 20);
    CHECK(session.pauseReason() == "ticks >= 7 turned true");
    CHECK(session.console().frame() == 6);
    CHECK(lineOf(session) == 14);

    session.breakpoints().watches().push_back({"x", Trigger::Changes});
    session.play();
    for (int i = 0; i < 5; ++i) session.tick({});
    CHECK_FALSE(session.isPaused());
    session.tick({.padButtons = button::kRight});
    CHECK(session.pauseReason() == "x changed from 0 to 1");
    CHECK(lineOf(session) == 24);
}

TEST_CASE("a local edited at a breakpoint counts, and the timeline remembers it") {
    Session session = sessionOf(kChase);
    playFor(session, 3);
    breakAt(session, 23);
    playFor(session, 1);
    CHECK(session.edit("move = 50") == std::nullopt);
    session.breakpoints().clearLines();
    session.play();
    playFor(session, 3);
    session.seek(5);
    settle(session);
    CHECK(watched(session, "x") == "50");
    CHECK(watched(session, "move").starts_with("move is not declared"));
}

TEST_CASE("a numbered program's stack shows its subroutines and functions") {
    Session session = sessionOf(
        "10 DEF FNA(X)=X+1\n20 FOR I=1 TO 2:GOSUB 40:NEXT\n30 END\n"
        "40 REM\n50 Y=FNA(I):RETURN");
    breakAt(session, 4);
    playFor(session, 1);
    lineAfter(session, Session::Step::Into);
    CHECK(stackOf(session) == "FN A:1 GOSUB 40:5 main:2 ");
}

TEST_CASE("variables open into parts, each with an expression that names it") {
    Machine machine(
        "TYPE Ghost\nname$\nexits(1 TO 2, 1)\nEND TYPE\nDIM ghosts(3) AS Ghost\nCONST K = 1\n"
        "ghosts(2).name$ = \"Inky\": ghosts(2).exits(2, 0) = 1234567");
    machine.finish();
    const Vm& vm = machine.console().vm();
    const std::vector<debug::Variable> globals = debug::globalVariables(vm);
    REQUIRE(globals.size() == 1);
    CHECK(globals[0].value == "Ghost(0 TO 3)");
    const debug::Variable inky = debug::partOf(vm, globals[0], 2);
    CHECK(debug::partOf(vm, inky, 0).value == "\"Inky\"");
    const debug::Variable exit = debug::partOf(vm, debug::partOf(vm, inky, 1), 2);
    CHECK(exit.expression + " = " + exit.value == "ghosts(2).exits(2, 0) = 1234567");

    Machine numbered("10 DIM M(2,3):M(1,2)=.5:IF 0 THEN N(1)=1");
    numbered.finish();
    const std::vector<debug::Variable> arrays = debug::globalVariables(numbered.console().vm());
    REQUIRE(arrays.size() == 1);
    const debug::Variable element = debug::partOf(numbered.console().vm(), arrays[0], 6);
    CHECK(element.expression + " = " + element.value == "M(1, 2) = .5");
}

TEST_CASE("a record parameter stays right when watched deep in a recursion") {
    Session session = sessionOf(
        "TYPE Box\nn\nEND TYPE\nDIM top AS Box\nDive top, 3\nPRINT top.n\n"
        "SUB Dive(outer AS Box, depth)\nDIM inner AS Box\ninner.n = depth * 10\n"
        "IF depth > 0 THEN Dive inner, depth - 1\n"
        "outer.n = outer.n + inner.n\nEND SUB");
    breakAt(session, 11);
    playFor(session, 1);
    CHECK(watched(session, "outer.n") == "10");
    CHECK(debug::partOf(session.console().vm(), debug::localVariables(session.console().vm())[2], 0)
              .value == "10");
    CHECK(session.edit("inner.n = 1") == std::nullopt);
    session.breakpoints().clearLines();
    session.play();
    playFor(session, 1);
    CHECK(session.console().printed() == " 61\r\n");
}

}  // namespace
}  // namespace nova::test
