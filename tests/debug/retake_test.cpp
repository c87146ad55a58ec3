#include "console/save/save.h"
#include "debug/fixtures.h"

namespace nova::test {
namespace {

using debug::Session;

float valueOf(const Session& session, const std::string& expression) {
    return Machine(session.console()).number(expression);
}

void swapIn(Session& session, const std::string& source) {
    const debug::SwapReport report = session.swapCode(compileOrFail(source));
    REQUIRE_MESSAGE(!report.refusal, report.refusal.value_or(""));
}

void playUntilPaused(Session& session) {
    for (int i = 0; i < 1000 && !session.isPaused(); ++i) session.tick({});
    REQUIRE(session.isPaused());
}

void holdRight(Session& session, int ticks) {
    for (int i = 0; i < ticks; ++i) session.tick({.padButtons = button::kRight});
}

std::string withStride(int stride) {
    return replaced(kChase, "move = 1", "move = " + std::to_string(stride));
}

}  // namespace

TEST_CASE("going on from before a swap has the new code") {
    Session session = sessionOf(kChase);
    holdRight(session, 200);
    swapIn(session, withStride(10));
    CHECK(session.isHelped());
    holdRight(session, 5);

    session.seek(100);
    settle(session);
    CHECK(valueOf(session, "x") == 100);  // the past is as it was
    CHECK(session.code()->files[0].text() == withStride(10));
    SUBCASE("when played") {
        session.play();
        holdRight(session, 2);
    }
    SUBCASE("when stepped, with the recorded input") {
        session.stepForward();
        session.stepForward();
        settle(session);
    }
    CHECK(valueOf(session, "x") == 120);
    CHECK(session.timeline().lastFrame() == 102);
    CHECK_FALSE(session.takeLostSwap());
}

TEST_CASE("going on from where new code does not fit says so") {
    const std::string source =
        "FOR i = 1 TO 9: Title: NEXT\nDO: VSYNC: LOOP\nSUB Title\nVSYNC\nEND SUB\n";
    Session session = sessionOf(source);
    playFor(session, 20);
    swapIn(session, "DO: VSYNC: LOOP\n");
    session.seek(3);
    settle(session);
    session.play();
    playFor(session, 1);
    CHECK(session.takeLostSwap().value().hint.ends_with("The earlier code is running."));
    CHECK(session.code()->files[0].text() == source);
}

TEST_CASE("a retake plays the same moment under each new rule") {
    Session session = sessionOf(kChase);
    holdRight(session, 150);
    for (int i = 0; i < 50; ++i) session.tick({});

    for (const int stride : {10, 100}) {
        swapIn(session, withStride(stride));
        session.retake(80);
        CHECK(session.isRetaking());
        playUntilPaused(session);
        CHECK(session.console().frame() == 200);
        CHECK(valueOf(session, "x") == static_cast<float>(120 + (30 * stride)));
    }

    SUBCASE("until the player presses something") {
        session.retake(80);
        session.tick({});
        session.tick({.padButtons = button::kLeft});
        for (int i = 0; i < 100; ++i) session.tick({});
        CHECK_FALSE(session.isPaused());
        CHECK(valueOf(session, "x") == 220);
    }
    SUBCASE("and its replay file is true to it") {
        Session replay(session.timeline().replayUpTo(session.console()));
        playUntilPaused(replay);
        CHECK(replay.pauseReason() == "The replay has ended");
    }
}

TEST_CASE("breakpoints, watches and probes follow new code") {
    Session session = sessionOf(kChase);
    playFor(session, 3);
    session.breakpoints().toggleLine(*session.code(), 0, 23);  // x = x + move
    session.breakpoints().watches().push_back({.expression = "ticks"});
    playUntilPaused(session);
    REQUIRE(session.isMidFrame());

    swapIn(session, "' @value twice: 2 * ticks\n\n" + replaced(kChase, "x + move", "x + move + 1"));
    CHECK(session.probes()["values"]["twice"].number == 6);
    session.play();
    playUntilPaused(session);
    CHECK(session.console().vm().statement().at.line == 25);
    CHECK(debug::describe(session.breakpoints().readWatches(session.console())[0]) == "4");
}

TEST_CASE("a run in trouble can go back to just before it, and be mended") {
    std::string fault;
    std::string message;
    SUBCASE("an error") {
        fault = "x = 1 / 0 * x";
        message = "Divide by zero Error in line 13";
    }
    SUBCASE("an endless loop") {
        fault = "DO: x = -1: LOOP";
        message = "No VSYNC for a second in line 13";
    }
    SUBCASE("an endless loop in a frame that has found no key") {
        fault = "GET x: GET x: DO: x = -1: LOOP";
        message = "No VSYNC for a second in line 13";
    }
    Session session = sessionOf(kChase);
    holdRight(session, 10);
    swapIn(session, replaced(kChase, "INC ticks", "INC ticks: IF ticks = 20 THEN " + fault));
    holdRight(session, 9);
    CHECK_FALSE(session.trouble());
    holdRight(session, 70);
    CHECK(session.trouble().value().diagnostic.message == message);
    CHECK(session.lastGoodFrame() == 19);

    swapIn(session, kChase);
    CHECK_FALSE(session.trouble());
    holdRight(session, 2);
    CHECK(session.console().frame() == 21);
    CHECK(valueOf(session, "x") == 21);
}

TEST_CASE("a busy program that has no VSYNC is not in trouble") {
    Session session = sessionOf("10 X=1-X:GOTO 10");
    holdRight(session, debug::TroubleWatch::kPatience + 10);
    CHECK_FALSE(session.trouble());
}

}  // namespace nova::test
