#include "host/fixtures.h"
#include "host/pasted_text.h"
#include "host/thumbnail.h"

namespace nova::test {
namespace {

constexpr const char* kNewFault = R"("newFault")";
constexpr const char* kEnded = R"("hasEnded": 1)";

TEST_CASE("a refused program leaves the console as it was, and names what is missing") {
    TestHost host(kScorer);
    host.run(3);
    const std::string reply = host::bootReply(host.boot(setupOf("INCLUDE \"gone.bas\"")));
    CHECK(says(reply, R"("missingFiles": ["gone.bas"])"));
    CHECK(host.console().frame() == 3);
    CHECK(host::bootReply(host.boot(setupOf("END"))) == "null");
}

TEST_CASE("each error is reported once, even the same one twice running") {
    TestHost host{host::Setup()};
    host.run(1);
    for (int round = 0; round < 2; ++round) {
        CHECK(says(host.type("PRINT 1/0\r"), kNewFault));
        const std::string next = host.type("");
        CHECK_FALSE(says(next, kNewFault));
        CHECK(says(next, R"("hasFault": 1)"));
    }
}

TEST_CASE("an error's message in the printed text is no error") {
    TestHost host{host::Setup()};
    host.run(1);
    host.type("PRINT 1/0\r");
    REQUIRE(host.console().fault());
    CHECK_FALSE(says(host.type("10 REM " + host.console().fault()->message + "\r"), kNewFault));
}

TEST_CASE("an error and an ending are reported from the middle of a hurried tick") {
    for (const auto& [last, news] : {std::pair("PRINT 1/0", kNewFault), std::pair("END", kEnded)}) {
        TestHost host(std::string("10 VSYNC:") + last);
        host.session().setRate(4);
        CHECK(says(host.type(""), news));
    }
}

TEST_CASE("a program ends once, with or without a prompt") {
    for (const bool hasPrompt : {false, true}) {
        for (const char* source : {"10 VSYNC:PRINT", "10 VSYNC:END:PRINT", "10 VSYNC:STOP"}) {
            CAPTURE(source);
            TestHost host(source, {.hasPrompt = hasPrompt});
            CHECK_FALSE(says(host.type(""), kEnded));
            const std::string reply = host.type("");
            CHECK(says(reply, kEnded));
            CHECK(says(reply, hasPrompt ? R"("status": "typing")" : R"("status": "ended")"));
            CHECK_FALSE(says(host.type(""), kEnded));
        }
    }
}

TEST_CASE("at the prompt, RUN can end a program, but another command or an error cannot") {
    TestHost host{host::Setup()};
    CHECK_FALSE(says(host.type(""), kEnded));
    CHECK_FALSE(says(host.type("10 PRINT\r"), kEnded));
    CHECK_FALSE(says(host.type("LIST\r"), kEnded));
    CHECK(says(host.type("RUN\r"), kEnded));
    CHECK_FALSE(says(host.type("20 PRINT 1/0\rRUN\r"), kEnded));
}

TEST_CASE("asking for the status takes no news away") {
    TestHost host("10 STORE \"a\",1");
    host.run(1);
    CHECK(says(host::statusReply(host), R"("status": "ended")"));
    const std::string reply = host::frameReply(host);
    CHECK(says(reply, R"("stores": [{"name": "a", "value": 1, "max": 0}])"));
    CHECK(says(reply, kEnded));
}

TEST_CASE("a step runs one frame, in slow motion and in a paused debugger too") {
    TestHost host(kScorer);
    host.toggleSlowMotion();
    CHECK(host.stepFrame({}));
    CHECK(says(host::statusReply(host), R"("slow": 1, "paused": 0)"));
    host.setDebugging(true);
    host.session().pause();
    CHECK(host.stepFrame({}));
    CHECK(host.console().frame() == 2);
    CHECK(host.session().isPaused());

    host.session().breakpoints().toggleLine(*host.session().code(), 0, 6);
    CHECK_FALSE(host.stepFrame({}));
    CHECK(host.console().frame() == 2);
}

TEST_CASE("with the debugger closed, breakpoints wait and the game plays at full speed") {
    TestHost host(kScorer);
    host.setDebugging(true);
    host.session().breakpoints().toggleLine(*host.session().code(), 0, 6);
    host.session().setRate(0.25);
    host.setDebugging(false);
    host.run(4);
    CHECK(host.console().frame() == 4);
    host.setDebugging(true);
    host.run(4);
    CHECK(host.session().pauseReason() == "Breakpoint");
}

TEST_CASE("a rewind goes back two frames a tick, as far as the start") {
    TestHost host(kScorer);
    host.run(30);
    host.rewind(5);
    CHECK(host.console().frame() == 20);
    host.rewind(50);
    CHECK(host.console().frame() == 0);
    host.run(1);
    CHECK(host.console().frame() == 1);
}

TEST_CASE("a frame's sound lasts twice as long in slow motion, and there is none in a hurry") {
    TestHost host("10 SOUND 60,100:VSYNC:GOTO 10");
    const auto samplesAt = [&](double rate) {
        host.session().setRate(rate);
        host.tick({}, 48'000);
        host.tick({}, 48'000);
        return host.samples().size();
    };
    CHECK(samplesAt(1) == 800);
    CHECK(samplesAt(0.5) == 1600);
    CHECK(samplesAt(4) == 0);
}

TEST_CASE("the meters run only while the debugger shows them") {
    TestHost host(kScorer);
    host.setMetering(true);
    host.run(1);
    CHECK(host.meters().statements.back() == 0);
    host.setDebugging(true);
    host.run(1);
    CHECK(host.meters().statements.back() == static_cast<float>(host.console().vm().spent()));
}

TEST_CASE("the running code and its stamp follow typed lines, and only those") {
    TestHost host("10 PRINT 1\n", {.hasPrompt = true});
    host.run(1);
    const std::uint32_t first = host.codeStamp();
    host.type("PRINT 2\r");
    CHECK(host.codeStamp() == first);
    host.type("20 END\r");
    CHECK(host::codeReply(host) == R"([["main.bas", "10 PRINT 1\u000a20 END\u000a"]])");
    const std::uint32_t second = host.codeStamp();
    CHECK(second != first);
    host.type("RUN\r");
    CHECK(host.codeStamp() == second);
    host.type("NEW\r");
    CHECK(host::codeReply(host) == R"([["program", ""]])");
}

TEST_CASE("changed code is the running code, even while looking at the time before it") {
    TestHost host(kScorer);
    host.run(10);
    const std::uint32_t before = host.codeStamp();
    CHECK(host.swapCode(setupOf("Nonsense").compile()).refusal == "The code has a fault.");
    REQUIRE_FALSE(host.swapCode(setupOf(kScorer + "' changed").compile()).refusal);
    host.session().seek(2);
    host.run(1);
    CHECK(says(host::codeReply(host), "' changed"));
    CHECK(host.codeStamp() != before);
}

TEST_CASE("a save or a replay can be read without running it") {
    TestHost host("10 VSYNC\n", {.hasPrompt = true});
    host.run(3);
    const std::string rest = R"("hasPrompt": 1, "files": [["main.bas", "10 VSYNC\u000a"]]})";
    CHECK(host::stateReply(host.save()) == R"({"kind": "save", )" + rest);
    CHECK(host::stateReply(host.replay()) == R"({"kind": "replay", )" + rest);
    CHECK(host::stateReply("junk") == R"({"refusal": "This is not a Nova Console save."})");
}

TEST_CASE("at a breakpoint, a save and a replay hold the last whole frame") {
    TestHost host(kScorer);
    host.run(3);
    const std::string save = host.save();
    const std::string replay = host.replay();
    host.setDebugging(true);
    host.session().breakpoints().toggleLine(*host.session().code(), 0, 6);
    host.run(1);
    REQUIRE(host.session().isMidFrame());
    CHECK((host.save() == save));
    CHECK((host.replay() == replay));
}

TEST_CASE("a refused state changes nothing") {
    TestHost host(kScorer);
    host.run(3);
    CHECK(says(host::openReply(host.open(host.save().substr(0, 99), true)), "cut short"));
    CHECK_FALSE(host.session().isHelped());
    CHECK(host.console().frame() == 3);
    CHECK(host::openReply(host.open(host.save(), true)) == "{}");
}

TEST_CASE("an empty file is text, and binary data is not") {
    CHECK(host::decodeReply("") == R"("")");
    CHECK(host::decodeReply("café\u00A0") == "\"café \"");
    CHECK(host::decodeReply("caf\xE9") == "null");
    CHECK(host::decodeReply(TestHost(kScorer).save()) == "null");
}

TEST_CASE("a check tells errors from warnings, and looks at the probes") {
    CHECK(says(host::checkReply(setupOf("Nonsense").compile()), R"("warnings": [])"));
    const std::string reply = host::checkReply(setupOf("' @value x: unknown\nEND").compile());
    CHECK(says(reply, R"("errors": [], "warnings": [{)"));
}

TEST_CASE("pasted text runs as a file only if it is a structured program, pasted at the prompt") {
    TestHost prompt{host::Setup()};
    prompt.run(1);
    CHECK(host::isProgramToOpen(kScorer, prompt.console()));
    for (const char* text : {"PRINT 1", "10 PRINT\n20 END", "A=1\nRUN"})
        CHECK_FALSE(host::isProgramToOpen(text, prompt.console()));
    CHECK_FALSE(host::isProgramToOpen(kScorer, TestHost(kScorer).console()));
}

TEST_CASE("a thumbnail averages each square of four pixels") {
    const video::Picture half =
        host::thumbnailOf({.width = 2,
                           .height = 2,
                           .pixels = {200, 0, 4, 255, 0, 0, 4, 255, 0, 0, 4, 255, 0, 40, 4, 255}});
    CHECK(half.width == 1);
    CHECK(half.pixels == std::vector<std::uint8_t>{50, 10, 4, 255});
}

}  // namespace
}  // namespace nova::test
