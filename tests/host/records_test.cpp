#include <functional>
#include <map>

#include "host/fixtures.h"

namespace nova::test {
namespace {

/// The names that the next `ticks` ask to keep, each once.
std::string keptOver(TestHost& host, int ticks) {
    (void)host.takeStoreRequests();
    host.run(ticks);
    std::string names;
    for (const StoreRequest& request : host.takeStoreRequests()) {
        if (!says(names, request.name)) names += request.name + " ";
    }
    return names;
}

void debugWith(TestHost& host, const std::function<void(debug::Session&)>& act) {
    host.setDebugging(true);
    act(host.session());
    host.run(2);
    host.setDebugging(false);
}

const std::map<std::string, std::function<void(TestHost&)>> kHelps = {
    {"rewind", [](TestHost& host) { host.rewind(3); }},
    {"slow motion",
     [](TestHost& host) {
         host.toggleSlowMotion();
         host.run(1);
         host.toggleSlowMotion();
     }},
    {"a load", [](TestHost& host) { host.load(host.save(), true); }},
    {"taking over a replay",
     [](TestHost& host) {
         host.load(host.replay(), false);
         host.run(5);
         host.session().takeOver();
     }},
    {"playing on after a replay",
     [](TestHost& host) {
         host.load(host.replay(), false);
         host.run(30);
         host.session().play();
     }},
    {"an edit", [](TestHost& host) { REQUIRE_FALSE(host.session().edit("score = 50")); }},
    {"changed code",
     [](TestHost& host) {
         REQUIRE_FALSE(host.swapCode(setupOf(kScorer + "END").compile()).refusal);
     }},
    {"a step by script", [](TestHost& host) { CHECK(host.stepFrame({})); }},
    {"a step by frame",
     [](TestHost& host) { debugWith(host, [](auto& session) { session.stepForward(); }); }},
    {"a step by statement",
     [](TestHost& host) {
         debugWith(host, [](auto& session) { session.stepStatement(debug::Session::Step::Into); });
     }},
};

TEST_CASE("each kind of help bars the records of one game, and nothing else") {
    for (const auto& entry : kHelps) {
        CAPTURE(entry.first);
        TestHost host(kScorer);
        CHECK(keptOver(host, 20) == "best last ");
        CHECK(says(host::statusReply(host), R"("helped": 0)"));

        entry.second(host);
        CHECK(says(host::statusReply(host), R"("helped": 1)"));
        CHECK(keptOver(host, 100) == "last ");
        CHECK(host.recall("best") == 20);

        CHECK(says(host.type("n"), R"("helped": 0)"));
        CHECK(keptOver(host, 1) == "best last ");
        CHECK(host.recall("best") == 1002);
    }
}

TEST_CASE("a run with each kind of help replays to the same end") {
    for (const auto& entry : kHelps) {
        CAPTURE(entry.first);
        TestHost host(kScorer);
        host.run(20);
        entry.second(host);
        host.run(30);
        host.setStoredNumbers({{"best", 1005.0F}, {"other", 1.0F}});
        host.type("n");
        host.run(9);

        TestHost viewer("END", {.stored = {{"best", 9999.0F}}});
        viewer.load(host.replay(), false);
        CHECK(keptOver(viewer, 100) == "");
        CHECK(viewer.session().pauseReason() == "The replay has ended");
        CHECK(viewer.recall("best") == 1010);
    }
}

TEST_CASE("slow motion that is still on bars a fresh game") {
    TestHost host(kScorer);
    host.toggleSlowMotion();
    host.type("n");
    CHECK(keptOver(host, 1) == "last ");
    host.toggleSlowMotion();
    CHECK(keptOver(host, 5) == "last ");
    CHECK(host.recall("last") == 1006);
}

TEST_CASE("pausing, hurrying and looking at the past are not help") {
    TestHost host(kScorer);
    host.session().setRate(4);
    host.run(5);
    host.setDebugging(true);
    host.session().stepBack();
    host.run(2);
    CHECK(host.session().isHelped());
    host.session().stepForward();
    host.run(2);
    host.setDebugging(false);
    CHECK(keptOver(host, 1) == "best last ");
}

TEST_CASE("rewinding into a game that counted bars that one") {
    TestHost host(kScorer);
    host.run(20);
    host.type("n");
    host.rewind(5);
    host.setStoredNumbers({});
    CHECK(keptOver(host, 5) == "last ");
}

TEST_CASE("a save remembers whether its game had help") {
    TestHost host(kScorer);
    host.run(10);
    const std::string fair = host.save();
    host.rewind(1);
    host.run(1);
    const std::string helped = host.save();

    TestHost later(kScorer);
    later.load(helped, false);
    CHECK(keptOver(later, 1) == "last ");
    later.load(fair, false);
    CHECK(keptOver(later, 1) == "best last ");
}

TEST_CASE("help is not lost with a frame that is abandoned half way") {
    TestHost host(kScorer);
    host.run(5);
    host.load(host.save(), true);
    host.setDebugging(true);
    host.session().breakpoints().toggleLine(*host.session().code(), 0, 6);
    host.run(1);
    REQUIRE(host.session().isMidFrame());
    host.session().stepBack();
    host.run(1);
    host.setDebugging(false);
    CHECK(keptOver(host, 3) == "last ");
}

TEST_CASE("an edit in mid-frame bars a record later in that frame") {
    TestHost host(kScorer);
    host.setDebugging(true);
    host.session().breakpoints().toggleLine(*host.session().code(), 0, 6);
    host.run(1);
    REQUIRE(host.session().isMidFrame());
    REQUIRE_FALSE(host.session().edit("score = 5000"));
    host.setDebugging(false);
    CHECK(keptOver(host, 1) == "last ");
}

TEST_CASE("the status says whether the program keeps a high score") {
    const auto keepsOne = [](const std::string& source) {
        TestHost host(source);
        host.run(1);
        host.load(host.save(), true);
        return says(host::statusReply(host), R"("keepsHighScore": 1)");
    };
    CHECK(keepsOne(kScorer));
    CHECK(keepsOne("10 VSYNC:GOTO 10\n20 STOREMAX \"best\",1"));
    CHECK(keepsOne("IF GAMECOUNTS() THEN STORE \"champion\", \"Ann\""));
    CHECK_FALSE(keepsOne("10 STORE \"volume\",3:REM STOREMAX"));
}

TEST_CASE("RECALL follows the visitor's numbers") {
    TestHost host(kScorer, {.stored = {{"option", 1.0F}}});
    host.run(10);
    const std::string early = host.save();
    host.run(40);
    float best = 50;
    SUBCASE("after a rewind") {
        host.rewind(10);
    }
    SUBCASE("after a load") {
        host.load(early, true);
    }
    SUBCASE("after an import of somebody else's game") {
        host.load(TestHost(kScorer, {.stored = {{"best", 900.0F}, {"theirs", 1.0F}}}).save(), true);
    }
    SUBCASE("after a record in another tab") {
        best = 700;
        host.setStoredNumbers({{"best", best}, {"option", 1.0F}});
    }
    host.run(1);
    CHECK(host.recall("best") == best);
    CHECK(host.recall("option") == 1);
    CHECK(host.recall("theirs") == 0);
}

TEST_CASE("a lesson keeps nothing, and lasts until a state from outside it is opened") {
    host::Setup setup = setupOf(kScorer);
    setup.lesson = 2;
    TestHost host(setup);
    host.setStoredNumbers({});
    CHECK(keptOver(host, 3) == "");
    host.load(host.save(), false);
    CHECK(keptOver(host, 3) == "");
    CHECK(host.recall("lesson") == 2);

    host.load(TestHost(kScorer).save(), true);
    CHECK(keptOver(host, 3) == "last ");
    CHECK(host.recall("lesson") == 0);
}

}  // namespace
}  // namespace nova::test
