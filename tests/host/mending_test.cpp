#include "host/fixtures.h"

namespace nova::test {
namespace {

const std::string kStuck = "DIM n\nDO\nINC n\nWHILE n = 9: WEND\nVSYNC\nLOOP\n' @value n: n\n";

TEST_CASE("a run in an endless loop is continued from before it") {
    TestHost host(kStuck);
    host.run(80);
    REQUIRE(host.session().trouble());
    host.load(host.saveToContinue(), false);
    CHECK(host.session().probes()["values"]["n"].number == 8);
}

TEST_CASE("breakpoints follow their statements through a restart and a swap, open or closed") {
    for (const bool isOpen : {true, false}) {
        TestHost host(kStuck);
        host.setDebugging(true);
        host.session().breakpoints().toggleLine(*host.session().code(), 0, 3);
        host.setDebugging(isOpen);
        REQUIRE_FALSE(host.boot(setupOf("' One\n" + kStuck)).has_value());
        REQUIRE_FALSE(host.swapCode(setupOf("' One\n' Two\n" + kStuck).compile()).refusal);
        host.setDebugging(true);
        CHECK_FALSE(host.session().breakpoints().isOnLine(0, 3));
        CHECK(host.session().breakpoints().isOnLine(0, 5));
    }
}

TEST_CASE("an error's message stays off a picture, unless there is a prompt") {
    const auto isShown = [](const std::string& source, bool hasPrompt) {
        TestHost host(source, {.hasPrompt = hasPrompt});
        host.run(1);
        CHECK(says(host::frameReply(host), "Divide by zero"));
        return says(host::screenText(host.console().video().text()), "Divide by zero");
    };
    CHECK(isShown("10 A=1/0", false));
    CHECK(isShown("10 MODE 2:A=1/0", true));
    CHECK_FALSE(isShown("10 MODE 2:A=1/0", false));
}

}  // namespace
}  // namespace nova::test
