#include <algorithm>
#include <map>

#include "debug/fixtures.h"
#include "lang/limits.h"

namespace nova::test {
namespace {

using debug::Session;
using debug::Timeline;

double valueOf(Session& session, const char* actor) {
    return session.probes()["actors"][actor]["pos"].at(0).number;
}

TEST_CASE("seeking gives every frame exactly as it was") {
    Session session = sessionOf(kChase);
    std::map<std::uint32_t, std::string> prints;
    for (const int ticks : {1, 118, 1, 1, 130, 249}) {
        playFor(session, ticks);
        prints[session.console().frame()] = fingerprintOf(session.console());
    }
    for (const std::uint32_t frame : {251U, 1U, 500U, 120U, 119U, 121U}) {
        session.seek(frame);
        settle(session);
        CHECK(fingerprintOf(session.console()) == prints.at(frame));
        CHECK(session.isPaused());
    }
}

TEST_CASE("stepping back and forward again gives the identical state") {
    Session session = sessionOf(kChase);
    playFor(session, 125);
    const std::string before = fingerprintOf(session.console());
    for (int i = 0; i < 60; ++i) session.stepBack();
    settle(session);
    CHECK(session.console().frame() == 65);
    for (int i = 0; i < 60; ++i) session.stepForward();
    settle(session);
    CHECK(fingerprintOf(session.console()) == before);
    CHECK_FALSE(session.isHelped());
}

TEST_CASE("seeking stops at both ends of the timeline") {
    Session session = sessionOf(kChase);
    playFor(session, 10);
    session.seek(99);
    settle(session);
    CHECK(session.console().frame() == 10);
    session.seek(0);
    session.stepBack();
    settle(session);
    CHECK(session.console().frame() == 0);
}

TEST_CASE("playing on from the past replaces the future, and stores nothing more") {
    Session session = sessionOf(kChase);
    playFor(session, 300);
    CHECK_FALSE(session.takeStoreRequests().empty());
    session.seek(70);
    settle(session);
    const double x = valueOf(session, "player");
    session.play();
    for (int i = 0; i < 20; ++i) session.tick({.padButtons = button::kRight});
    CHECK(valueOf(session, "player") == x + 20);
    CHECK(session.timeline().lastFrame() == 90);
    CHECK(session.marks().back().frame == 50);
    CHECK(session.takeStoreRequests().empty());
}

TEST_CASE("an edit stays in the timeline, for seeking and for stepping across it") {
    Session session = sessionOf(kChase);
    playFor(session, 30);
    CHECK(session.edit("strayX = 1000") == std::nullopt);
    playFor(session, 10);
    const std::string after = fingerprintOf(session.console());
    session.seek(29);
    settle(session);
    CHECK(valueOf(session, "stray") < 100);
    for (int i = 0; i < 11; ++i) session.stepForward();
    settle(session);
    CHECK(fingerprintOf(session.console()) == after);
    CHECK(session.isHelped());
}

TEST_CASE("a faulty edit says why and changes nothing") {
    Session session = sessionOf(kChase);
    playFor(session, 5);
    const std::string before = fingerprintOf(session.console());
    CHECK(session.edit("x = \"far\"").value_or("").starts_with("Expected the type number"));
    CHECK(session.edit("x = 1 / (ticks - 5)") == "The divisor is 0.");
    CHECK(fingerprintOf(session.console()) == before);
    CHECK_FALSE(session.isHelped());
}

TEST_CASE("slow motion keeps a tap that falls between frames, and fast forward runs several") {
    Session session = sessionOf(kChase);
    session.setRate(0.25);
    session.tick({.padButtons = button::kRight});
    for (int i = 0; i < 7; ++i) session.tick({});
    CHECK(session.console().frame() == 2);
    CHECK(valueOf(session, "player") == 1);

    session.setRate(4);
    int played = 0;
    session.tick({.padButtons = button::kRight}, [&](const Console&) { ++played; });
    CHECK(played == 4);
    CHECK(valueOf(session, "player") == 5);
}

TEST_CASE("running to a decision stops on the frame that makes it, or says there was none") {
    Session session = sessionOf(kChase);
    playFor(session, 9);
    session.runToDecision("stray");
    settle(session);
    CHECK(session.console().frame() == 16);
    session.runToDecision("player");
    settle(session);
    CHECK(session.console().frame() == 616);
    CHECK(session.pauseReason() == "player made no decision in ten seconds");
}

TEST_CASE("running to a decision passes by those that have only one way on") {
    const std::string loop = "DIM ticks\nDO\n  INC ticks\n  VSYNC\nLOOP\n";
    const std::string actor = "' @actor rat\n' @  decision.count: ticks\n";
    const std::string scored =
        "' @  decision.exits.up: 1\n' @  decision.exits.left: 2 IF ticks = 5\n";
    const std::string random =
        "' @  decision.barred.up: 1\n' @  decision.barred.left: 1\n"
        "' @  decision.barred.down: 1 IF ticks <> 5\n";
    for (const std::string& probes : {actor + scored, actor + random}) {
        Session session = sessionOf(probes + loop);
        session.runToDecision("rat");
        settle(session);
        CHECK(session.console().frame() == 5);
    }
}

TEST_CASE("a probe is not warned of before the program has had a frame to set itself up") {
    Session session =
        sessionOf("' @value cell: cells(at)\nDIM cells(1 TO 2), at\nDO\n  INC at\n  VSYNC\nLOOP\n");
    for (int frame = 0; frame <= 3; ++frame) {
        CHECK(session.probes()["values"]["cell"].isNull() == (frame == 0 || frame == 3));
        CHECK(session.probeWarnings().size() == (frame == 3 ? 1 : 0));
        session.tick({});
    }
}

TEST_CASE("each change of a state is marked") {
    Session session = sessionOf(kChase);
    playFor(session, 100);
    REQUIRE(session.marks().size() == 2);
    const debug::Mark& mark = session.marks().front();
    CHECK(mark.frame == 50);
    CHECK(mark.kind == debug::Mark::Kind::Timer);
    CHECK(mark.subject + " " + mark.from + " " + mark.to == "mode calm wild");
}

TEST_CASE("the timeline keeps ten minutes within its memory, even of a large program") {
    for (const char* extra : {"", "DIM big(500000)\n"}) {
        Console console(compileOrFail(extra + kChase));
        Timeline timeline(console);
        Console early = console;
        for (std::uint32_t frame = 1; frame <= 2 * Timeline::kFramesKept; ++frame) {
            console.step(inputAt(frame));
            timeline.record(inputAt(frame), console);
            if (frame == Timeline::kFramesKept + 77) early = console;
        }
        CHECK(timeline.bytes() <= Timeline::kMostBytes);
        CHECK(timeline.firstFrame() <= Timeline::kFramesKept);
        CHECK(timeline.firstFrame() > Timeline::kFramesKept / 2);

        Console replayed = timeline.copyBefore(early.frame());
        while (replayed.frame() < early.frame())
            replayed.step(timeline.inputOf(replayed.frame() + 1));
        CHECK(replayed.video() == early.video());
        CHECK(std::ranges::equal(replayed.vm().numbers(), early.vm().numbers()));
    }
}

TEST_CASE("look-ahead keeps what it has while its prediction holds, and starts again if not") {
    Session session = sessionOf("' @actor a\n' @ pos: n, 0\nDIM n\nDO: n = (n + 1) MOD 7: LOOP");
    const auto framesAhead = [&] { return session.lookAhead().pathOf("a").size(); };
    session.tick({});
    CHECK(framesAhead() == 2);
    session.tick({});
    CHECK(framesAhead() == 4);
    session.tick({.padButtons = button::kRight});
    CHECK(framesAhead() == 2);
}

TEST_CASE("look-ahead follows a new press at once") {
    Session session = sessionOf(kChase);
    session.tick({});
    CHECK(session.lookAhead().pathOf("player").back().x == 0);
    session.tick({.padButtons = button::kRight});
    CHECK(session.lookAhead().pathOf("player").back().x == 181);
}

}  // namespace
}  // namespace nova::test
