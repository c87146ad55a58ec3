#include <cmath>

#include "host/fixtures.h"

namespace nova::test {
namespace {

const std::string kFollower = R"(' @value at: POINTERX(), POINTERY()
' @value presses: presses
' @value key: key$
DIM presses, key$
SCREEN 2
DO
  presses = presses - POINTERDOWN()
  key$ = RIGHT$(key$ + KEYNAME$("start"), 6)
  VSYNC
LOOP
)";

std::string valueOf(TestHost& host, const char* name) {
    return host.session().probes()["values"][name].toJson();
}

TEST_CASE("shares of the picture become the program's pixels") {
    TestHost host(kFollower);
    host.run(1);
    const auto seen = [&](std::optional<host::PagePointer> pointer) {
        host.setPointer(pointer);
        host.run(1);
        return valueOf(host, "at");
    };
    CHECK(seen({{.across = 0.5, .down = 0.25}}) == "[112, 72]");
    CHECK(seen({{.across = 1, .down = 0}}) == "[223, 0]");
    CHECK(seen({{.across = 1.01, .down = 0.5}}) == "[-1, -1]");
    CHECK(seen({{.across = -3, .down = 1e30, .isPressed = true}}) == "[0, 287]");
    CHECK(seen({{.across = std::nan(""), .down = 0.5, .isPressed = true}}) == "[0, 144]");
    CHECK(seen(std::nullopt) == "[-1, -1]");
    CHECK(says(host::statusReply(host), R"("readsPointer": 1)"));
}

TEST_CASE("a mouse adds nothing to the run of a program that does not read it") {
    TestHost still(kScorer);
    TestHost moved(kScorer);
    for (int i = 0; i < 100; ++i) {
        moved.setPointer({{.across = i / 100.0, .down = 0.5, .isPressed = i % 3 == 0}});
        moved.run(1);
        still.run(1);
    }
    CHECK(moved.replay() == still.replay());
    CHECK(says(host::statusReply(moved), R"("readsPointer": 0)"));
}

TEST_CASE("a press between two frames of slow motion is seen once") {
    TestHost host(kFollower);
    host.session().setRate(0.25);
    host.setPointer({{.isPressed = true}});
    host.run(1);
    host.setPointer(std::nullopt);
    host.run(11);
    CHECK(valueOf(host, "presses") == "1");
}

TEST_CASE("a rewind and a replay have the pointer and the names of keys of their time") {
    TestHost host(kFollower);
    host.setPointer({{.across = 0.5, .down = 0.5, .isPressed = true}});
    host.run(10);
    host.setPointer({{.across = 0, .down = 0}});
    host.setKeyNames({"", "", "", "", "", "", "Q"});
    host.run(2);
    host.setPointer(std::nullopt);
    host.run(1);
    host.setKeyNames(KeyNames().list());
    host.run(1);
    REQUIRE(valueOf(host, "key") == R"("QENTER")");

    TestHost viewer(kScorer);
    viewer.load(host.replay(), false);
    viewer.setKeyNames({"", "", "", "", "", "", "Z"});
    viewer.setPointer({{.isPressed = true}});
    viewer.run(13);
    CHECK(valueOf(viewer, "key") == R"("TERQQQ")");
    viewer.run(1);
    CHECK(viewer.session().pauseReason() == "The replay has ended");

    host.rewind(3);
    CHECK(valueOf(host, "at") == "[112, 144]");
    CHECK(valueOf(host, "presses") == "8");
}

}  // namespace
}  // namespace nova::test
