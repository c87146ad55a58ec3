#include "debug/session.h"
#include "save/fixtures.h"

namespace nova::test {
namespace {

using debug::Session;

void wander(Session& session, std::uint32_t frames) {
    for (std::uint32_t i = 0; i < frames; ++i)
        session.tick(wanderingInput(session.console().frame() + 1));
}

save::Replay exported(const Session& session) {
    auto result = save::readReplay(
        save::writeReplay(session.timeline().replayUpTo(session.settledConsole())));
    REQUIRE_MESSAGE(result.value.has_value(), result.problem);
    return std::move(*result.value);
}

Session playedBack(save::Replay replay) {
    Session session(std::move(replay));
    session.setRate(64);
    for (int i = 0; i < 1000 && !session.isPaused(); ++i) session.tick({.padButtons = button::kUp});
    return session;
}

const std::string kWalker =
    "DIM x, y\nDO\nx = x + PAD(0): y = y + RND(1): PLOT x AND 255, y AND 127\n"
    "STOREMAX \"x\", x\nVSYNC\nLOOP";

TEST_CASE("a game's replay plays back to the identical end, whatever is pressed meanwhile" *
          doctest::test_suite("long")) {
    for (const std::string& game : kGames) {
        CAPTURE(game);
        Session original(Machine::fromFile("basic/" + game + ".bas", {.seed = 9}).console());
        wander(original, 1500);
        const Session again = playedBack(exported(original));
        CHECK(again.pauseReason() == "The replay has ended");
        requireSameFrame(again.console(), original.console());
    }
}

TEST_CASE("a replay starts at power-on even when the timeline no longer does, and stores nothing") {
    Session original{Console(compileOrFail(kWalker))};
    wander(original, debug::Timeline::kFramesKept + 500);
    REQUIRE(original.timeline().firstFrame() > 0);
    CHECK(exported(original).start.frame() == 0);
    Session again = playedBack(exported(original));
    CHECK(again.pauseReason() == "The replay has ended");
    CHECK(again.takeStoreRequests().empty());
}

TEST_CASE("a replay follows a rewind, and starts after an edit") {
    Session original{Console(compileOrFail(kWalker))};
    wander(original, 200);
    original.seek(90);
    original.tick({});
    original.play();
    original.tick({.padButtons = button::kB});
    CHECK(exported(original).start.frame() == 0);
    requireSameFrame(playedBack(exported(original)).console(), original.console());

    REQUIRE(original.edit("x = 3") == std::nullopt);
    wander(original, 10);
    CHECK(exported(original).start.frame() == 91);
    CHECK(playedBack(exported(original)).pauseReason() == "The replay has ended");
}

TEST_CASE("a replay that ends in another state says so, and play can go on from its end") {
    Session original{Console(compileOrFail(kWalker))};
    wander(original, 50);
    save::Replay replay = exported(original);
    replay.recording.inputs.changes.back().input.padButtons = button::kB;
    Session again = playedBack(replay);
    CHECK(again.pauseReason() == "The replay has ended, but not in the state that was recorded");
    again.play();
    again.tick({});
    CHECK(again.console().frame() == 50 + 64);
    CHECK(again.replayEnd() == std::nullopt);
}

}  // namespace
}  // namespace nova::test
