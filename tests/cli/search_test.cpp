#include <doctest/doctest.h>

#include <filesystem>
#include <string>

#include "cli/sandbox.h"
#include "console/save/replay.h"
#include "debug/timeline.h"
#include "support/machine.h"

using nova::test::Sandbox;

namespace {

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

struct MouseBox : Sandbox {
    MouseBox() {
        write("mouse.bas", nova::test::readProjectFile("tests/search/mouse.bas"));
        write("in.txt", "1 left\n3 type a\\x20b\n30 up\n");
    }

    /// Whether the moves in out.txt die within the 180 frames after frame 25.
    [[nodiscard]] bool dies() const {
        REQUIRE(nova("run mouse.bas --input out.txt --frames 205 --trace t").status == 0);
        return has(read("t"), "dying");
    }
};

}  // namespace

TEST_CASE("nova escape keeps the given moves until the last chance, and then lives") {
    const MouseBox box;
    const auto [status, out, error] = box.nova("escape mouse.bas --input in.txt --out out.txt");
    CHECK(status == 0);
    CHECK(out ==
          "Caught by Tom in frame 25. Tom smelt cheese.\n"
          "The last chance was frame 13. These moves live through frame 205.\n");
    CHECK(has(box.read("out.txt"), "\n1 left\n3 type a\\x20b\n13 right\n"));
    CHECK_FALSE(box.dies());
}

TEST_CASE("nova escape turns a replay into an input file, with what was stored") {
    const MouseBox box;
    const nova::ConsoleOptions options{
        .seed = 7, .stored = {{"trap", 900}}, .storedStrings = {{"my name", "A#1"}}};
    nova::Console console =
        nova::test::Machine::fromFile("tests/search/mouse.bas", options).console();
    nova::debug::Timeline timeline(console);
    const nova::Input left{.keyButtons = nova::button::kLeft};
    while (console.frame() < 30) {
        console.step(left);
        timeline.record(left, console);
    }
    box.write("r", nova::save::writeReplay(timeline.replayUpTo(console)));

    CHECK(box.nova("escape --replay r --out out.txt").status == 0);
    CHECK(has(box.read("out.txt"),
              "--seed 7\n1 store trap 900\n1 store my\\x20name$ A\\x231\n1 left\n13 right\n"));
    CHECK_FALSE(box.dies());
}

TEST_CASE("a search that finds nothing exits with 1, and a wrong call with 2") {
    const MouseBox box;
    box.write("out.txt", "kept");
    box.write("trap.txt", "1 store trap 9");
    box.write("idle.bas", "PRINT 1");
    const auto refuses = [&](const std::string& call, int status, const std::string& words) {
        const Sandbox::Result result = box.nova(call);
        CHECK_MESSAGE(result.status == status, call);
        CHECK_MESSAGE(has(result.error, words), result.error);
    };
    refuses("escape mouse.bas --input trap.txt --out out.txt", 1, "There is no escape");
    refuses("escape idle.bas --input in.txt --out out.txt", 1, "nobody dies");
    refuses("pattern idle.bas --input in.txt --out out.txt", 1, "must start a game");
    refuses("pattern mouse.bas --input in.txt --out out.txt", 1, "board.map");
    refuses("route mouse.bas --input in.txt --out out.txt", 1, "does not clear");
    refuses("escape mouse.bas --input in.txt", 2, "--out");
    refuses("escape mouse.bas --out out.txt", 2, "--input");
    refuses("escape mouse.bas --input in.txt --out in.txt", 2, "would write over");
    refuses("escape mouse.bas --input in.txt --out out.txt --wav w", 2, "no option --wav");
    refuses("pattern mouse.bas --input in.txt --out out.txt --width 4001", 2, "1 to 4000");
    CHECK(box.read("out.txt") == "kept");
}

TEST_CASE("the routes that Arcade shows are those of the pattern files") {
    const Sandbox box;
    const std::string folder = std::filesystem::absolute("basic");
    std::string call = "route '" + folder + "/arcade.bas' --out routes.bas";
    for (const char* level : {"01", "02", "05", "21"})
        call += " --input '" + folder + "/patterns/level" + level + ".txt'";
    REQUIRE(box.nova(call).status == 0);
    CHECK_MESSAGE(
        box.read("routes.bas") == nova::test::readProjectFile("basic/patterns/routes.bas"),
        "Run nova route again, as docs/make/searches.md shows.");
}
