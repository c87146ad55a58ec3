#include <doctest/doctest.h>

#include <string>

#include "console/save/save.h"
#include "host/fixtures.h"
#include "host/inquest_reply.h"

using nova::host::Host;
using nova::test::says;
using Stage = nova::host::Inquest::Stage;

namespace {

/// The mouse has run into the dead end, and been caught in frame 25. It is now frame 40.
struct Caught : nova::test::TestHost {
    explicit Caught(const nova::ConsoleOptions& options = {})
        : TestHost(nova::test::readProjectFile("tests/search/mouse.bas"), options) {
        hold(nova::button::kLeft, 24);
        REQUIRE_FALSE(latestDeath().has_value());
        run(16);
    }

    void hold(std::uint8_t button, int ticks) {
        for (int i = 0; i < ticks; ++i) tick({.padButtons = button}, 0);
    }

    /// Gives how many slices it took.
    int ask() {
        openInquest();
        REQUIRE(inquest() != nullptr);
        int slices = 0;
        for (; inquest()->stage() == Stage::Searching; ++slices) inquest()->advance();
        return slices;
    }
};

}  // namespace

TEST_CASE("an inquest answers in slices, shows the last chance, and leaves the game as it was") {
    Caught host;
    const std::string before = host.save();
    CHECK_FALSE(host.session().isHelped());
    CHECK(host.ask() > 1);
    CHECK(host.inquest()->shown().frame() == 12);
    const std::string findings = findingsReply(*host.inquest());
    CHECK(says(findings, R"("catcher": "Tom", "reason": "Tom smelt cheese.", "isCertain": 1)"));
    CHECK(says(findings, R"("lastChance": {"framesBefore": 13, "move": "right"})"));
    CHECK(says(findings, R"("wayTaken": [[[4, 0], [3, 0], [2, 0], [1, 0], [0, 0]]])"));
    CHECK(says(findings, R"("wayOut": [[[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [4, 1])"));

    host.inquest()->watch();
    int frames = 0;
    for (; host.inquest()->stage() == Stage::Watching; ++frames) host.inquest()->advance();
    CHECK(frames == 24 + 180);
    CHECK(host.inquest()->shown().frame() == 12);

    CHECK(nova::save::readSave(host.saveToContinue()).value->storage().isHelped());
    host.closeInquest();
    CHECK(host.save() == before);
    CHECK(host.session().isHelped());
}

TEST_CASE("the escape is heard while it is watched, if there is a speaker") {
    constexpr int kSampleRate = 48'000;
    Caught host;
    host.ask();
    host.inquest()->advance(kSampleRate);
    CHECK(host.samples().empty());
    host.inquest()->watch();
    host.inquest()->advance(kSampleRate);
    CHECK(host.samples().size() == kSampleRate / 60);
    host.inquest()->advance();
    CHECK(host.samples().empty());
}

TEST_CASE("a try waits at the last chance for a direction, and can be taken back") {
    Caught host;
    host.ask();
    host.tryEscape();
    host.run(30);
    host.hold(nova::button::kA, 1);
    CHECK(host.console().frame() == 12);
    CHECK(host.escapeTryStage() == Host::EscapeTryStage::Waiting);

    host.hold(nova::button::kRight, 4);
    host.hold(nova::button::kDown, 4);
    host.hold(nova::button::kRight, 8);
    CHECK(host.console().frame() == 28);
    CHECK(host.session().probes()["values"]["phase"].text == "play");
    CHECK(host.escapeTryStage() == Host::EscapeTryStage::Running);
    CHECK(host.console().storage().isHelped());

    host.undoEscapeTry();
    CHECK(host.console().frame() == 40);
    CHECK(host.session().probes()["values"]["phase"].text == "dying");
    CHECK(host.escapeTryStage() == Host::EscapeTryStage::None);
    CHECK(host.session().isHelped());
}

TEST_CASE("with no escape, an inquest shows the death, and there is nothing to watch or try") {
    Caught host({.stored = {{"trap", 24}}});
    host.ask();
    CHECK(host.inquest()->shown().frame() == 25);
    CHECK_FALSE(says(findingsReply(*host.inquest()), "lastChance"));
    host.inquest()->watch();
    host.tryEscape();
    CHECK(host.inquest()->stage() == Stage::Answered);
    CHECK(host.escapeTryStage() == Host::EscapeTryStage::None);
}

TEST_CASE("a death can be asked about after the game is over, until another begins") {
    nova::test::TestHost host(R"(' @value phase: phase$
DIM phase$
DO
  READ phase$
  VSYNC
LOOP
DATA "play", "dying", "play", "dying", "over", "title", "demo", "title", "ready"
)");
    std::string deaths;
    for (int frame = 1; frame <= 9; ++frame) {
        host.run(1);
        deaths += host.latestDeath() ? std::to_string(host.latestDeath()->frame) : "-";
    }
    CHECK(deaths == "-2244444-");
}
