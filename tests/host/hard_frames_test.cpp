// Work is judged by how far a call gets, and never by a clock.

#include <algorithm>

#include "console/save/save.h"
#include "host/fixtures.h"
#include "support/repeated.h"

namespace nova::test {
namespace {

/// Each frame overdraws, and is too hard for one tick.
const std::string kOverdrawer = R"(' @actor a
' @ pos: n, 0
DIM n, x
DO
  n = n + 1 + PAD(0)
  x = Slow()
LOOP
FUNCTION Slow
  FOR i = 1 TO 700000: x = RND(1): NEXT
END FUNCTION
)";

/// Gives how many ticks it took.
int runTo(TestHost& host, std::uint32_t frame) {
    int ticks = 0;
    for (; ticks < 1000 && host.console().frame() < frame; ++ticks) host.run(1);
    REQUIRE(host.console().frame() == frame);
    return ticks;
}

Console plainlyAfter(const std::string& source, std::uint32_t frames) {
    Console console(compileOrFail(source, "main.bas"));
    while (console.frame() < frames) console.step();
    return console;
}

std::string saveAfter(const std::string& source, std::uint32_t frames) {
    return save::writeSave(plainlyAfter(source, frames));
}

TEST_CASE("a hard frame takes several ticks, and turns out the same") {
    TestHost host(kOverdrawer);
    SUBCASE("in play") {}
    SUBCASE("with a watch that never stops it") {
        host.setDebugging(true);
        host.session().breakpoints().watches().push_back(
            {"n < 0", debug::Watch::Trigger::TurnsTrue});
    }
    CHECK(runTo(host, 2) >= 4);
    CHECK(host.save() == saveAfter(kOverdrawer, 2));
    host.run(1);
    REQUIRE(host.session().isMidFrame());
    CHECK_FALSE(host.session().isPaused());
    CHECK(host.save() == saveAfter(kOverdrawer, 2));
}

TEST_CASE("a press during a hard frame reaches the next one") {
    TestHost host(kOverdrawer);
    host.run(1);
    host.tick({.padButtons = button::kA}, 0);
    runTo(host, 2);
    CHECK(host.session().probes()["actors"]["a"]["pos"].at(0).number == 2 + button::kA);
}

TEST_CASE("a step by script runs a whole frame, however hard") {
    TestHost host(kOverdrawer);
    CHECK(host.stepFrame({}));
    CHECK(host.console().frame() == 1);
}

TEST_CASE("fast forward keeps its speed for plain statements, and gives way to slow ones") {
    const auto framesInATick = [](const std::string& statement) {
        TestHost host("DIM x = 2, y\nDO\n" + repeated(statement + "\n", 50) + "LOOP");
        host.session().setRate(4);
        host.run(1);
        return host.console().frame();
    };
    CHECK(framesInATick("y = x + 1") == 4);
    CHECK(framesInATick("y = x ^ .3 + x ^ .4 + x ^ .5") == 1);
}

TEST_CASE("the end of a rewind, and a retake, need not arrive at once to play on") {
    // So large that the timeline has room for only a few copies.
    const std::string source = "DIM large(999999)\n" + kOverdrawer;
    TestHost host(source);
    runTo(host, 14);
    std::uint32_t goal = 13;
    while (host.session().timeline().copyBefore(goal).frame() == goal || goal % 2 != 0) --goal;
    SUBCASE("rewind") {
        host.rewind(static_cast<int>(14 - goal) / 2);
    }
    SUBCASE("retake") {
        host.session().retake(14 - goal);
    }
    CHECK(host.session().isWorking());
    CHECK(host.isBetweenPictures());
    CHECK_FALSE(host.session().isPaused());
    for (int i = 0; i < 100 && host.session().isWorking(); ++i) host.run(1);
    CHECK_FALSE(host.session().isPaused());
    CHECK(host.session().timeline().lastFrame() < 14);
    const Console plain = plainlyAfter(source, host.console().frame());
    CHECK(std::ranges::equal(host.console().vm().numbers(), plain.vm().numbers()));
}

TEST_CASE("the look-ahead goes on with a hard frame over several calls") {
    TestHost host(kOverdrawer);
    runTo(host, 1);
    CHECK(host.session().lookAhead().pathOf("a").empty());
    for (int i = 0; i < 4; ++i) static_cast<void>(host.session().lookAhead());
    CHECK(host.session().lookAhead().pathOf("a").at(0).x == 2);
}

const std::string kSlowReading =
    "DO: VSYNC: LOOP\nFUNCTION Slow\nFOR i = 1 TO 19000: NEXT\nRETURN 7\nEND FUNCTION";

TEST_CASE("the probes share one budget, and one warning says where it ran out") {
    const auto readWith = [](int count) {
        std::string source;
        for (int i = 1; i <= count; ++i) source += "' @value v" + std::to_string(i) + ": Slow()\n";
        TestHost host(source + kSlowReading);
        std::string last;
        for (int frame = 0; frame < 2; ++frame) {
            host.run(1);
            CHECK(host.session().probes()["values"]["v1"].number == 7);
            last = host.session().probes()["values"].items.back().toJson();
        }
        for (const Diagnostic& warning : host.session().probeWarnings())
            last += " " + std::to_string(warning.line) + ": " + warning.message;
        return last;
    };
    CHECK(readWith(11) == "7");
    CHECK(readWith(12) == "null 12: The probes take too long");
    CHECK(readWith(2000) == "null 12: The probes take too long");
}

TEST_CASE("the watches share one budget") {
    TestHost host(kSlowReading);
    host.run(1);
    host.session().breakpoints().watches().assign(12, {.expression = "Slow()"});
    const auto answers = host.session().breakpoints().readWatches(host.console());
    CHECK(std::get<float>(answers.at(10)) == 7);
    CHECK(std::get<Fault>(answers.at(11)).hint == "The watches before this one take too long.");
}

}  // namespace
}  // namespace nova::test
