#include "debug/fixtures.h"

namespace nova::test {
namespace {

using debug::Session;

const std::vector<std::string> kGames = {"basic/pacman.bas", "basic/arcade.bas", "basic/dash.bas",
                                         "basic/labyrinth.bas"};

Console startedGame(const std::string& path) {
    Machine machine = Machine::fromFile(path);
    machine.run(30);
    machine.step({.padButtons = button::kStart});
    machine.runUntil([&] { return machine.probes()["values"]["phase"].text == "play"; }, 1000);
    return machine.console();
}

TEST_CASE("a predicted path is what then happens" * doctest::test_suite("long")) {
    for (const std::string& game : kGames) {
        CAPTURE(game);
        Session session(startedGame(game));
        const Input held{.padButtons = button::kLeft};
        for (int i = 0; i < 20; ++i) {
            session.tick(held);
            static_cast<void>(session.lookAhead());
        }
        const debug::LookAhead& ahead = session.lookAhead();
        const auto blinky = ahead.pathOf("blinky");
        const auto pinky = ahead.pathOf("pinky");
        REQUIRE(blinky.size() >= 60);
        CHECK(blinky.front() != blinky.back());
        for (std::size_t i = 0; i < blinky.size(); ++i) {
            session.tick(held);
            for (const auto& [name, point] :
                 {std::pair("blinky", blinky[i]), std::pair("pinky", pinky[i])}) {
                const debug::Reading& position = session.probes()["actors"][name]["pos"];
                REQUIRE(position.at(0).number == point.x);
                REQUIRE(position.at(1).number == point.y);
            }
        }
    }
}

TEST_CASE("a run with everything open equals one with nothing open" * doctest::test_suite("long")) {
    for (const std::string& game : kGames) {
        CAPTURE(game);
        Console plain = startedGame(game);
        Session session(plain);
        session.breakpoints().watches() = {
            {"SPRITEX(1) \\ 1", debug::Watch::Trigger::None},
            {"RND(1) + PEEK(40975)", debug::Watch::Trigger::Changes},
            {"INT(SPRITEX(1) / 10)", debug::Watch::Trigger::Changes}};
        int pauses = 0;
        for (int frame = 0; frame < 600; ++frame) {
            const Input input = inputAt(plain.frame() + 1);
            plain.step(input);
            while (session.console().frame() < plain.frame()) {
                session.play();
                session.tick(input);
                pauses += session.isPaused() ? 1 : 0;
                static_cast<void>(session.probes());
                static_cast<void>(session.lookAhead());
                static_cast<void>(session.breakpoints().readWatches(session.console()));
            }
        }
        CHECK(pauses > 0);
        CHECK(session.probeWarnings().empty());
        CHECK(fingerprintOf(session.console()) == fingerprintOf(plain));
    }
}

TEST_CASE("the timeline of a game marks its mode changes, releases and deaths" *
          doctest::test_suite("long")) {
    for (const std::string& game : kGames) {
        CAPTURE(game);
        Session session(startedGame(game));
        for (int i = 0; i < 3000; ++i) session.tick({});
        std::string all;
        for (const debug::Mark& mark : session.marks()) all += mark.subject + ":" + mark.to + " ";
        for (const char* wanted : {"mode:chase", "inky:leaving", " :dying"}) {
            CHECK_MESSAGE(all.find(wanted) != std::string::npos, wanted, " is not among ", all);
        }
    }
}

}  // namespace
}  // namespace nova::test
