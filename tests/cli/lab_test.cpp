#include <doctest/doctest.h>

#include <filesystem>
#include <string>
#include <variant>

#include "cli/sandbox.h"
#include "lab/json.h"

namespace nova::test {
namespace {

/// A sandbox that holds the folder `corridor`.
class Lab : public Sandbox {
public:
    Lab() {
        const std::string folder = std::filesystem::absolute("tests/lab/corridor");
        REQUIRE(shell("cp -R '" + folder + "' .").status == 0);
    }

    [[nodiscard]] Result lab(const std::string& flags) const {
        return nova("lab corridor/game.bas " + flags);
    }

    [[nodiscard]] debug::Reading json(const std::string& name) const {
        return std::get<debug::Reading>(lab::parseJson(read(name)));
    }
};

TEST_CASE_FIXTURE(Lab, "nova lab gives the same results with any number of jobs") {
    const Result alone = lab("--games 40 --seed 7 --against wary --jobs 1 --json one.json");
    CHECK(alone.status == 0);
    CHECK(alone.out.starts_with("plain: 40 games"));
    CHECK(alone.out.ends_with("That is more than noise.\n"));
    CHECK(lab("--games 40 --seed 7 --against wary --jobs 5 --json five.json").out == alone.out);
    CHECK(read("one.json") == read("five.json"));
    CHECK(json("one.json")["games"].at(39)["seed"].number == 46);
    CHECK(json("one.json")["difference"]["verdict"].text == "lower");
}

TEST_CASE_FIXTURE(Lab, "nova lab plays one bot in two versions of a game") {
    CHECK(shell("sed 's/score + 10/score + 25/' corridor/game.bas >corridor/rich.bas").status == 0);
    CHECK(lab("--games 1 --bot wary --frames 4 --against corridor/rich.bas --json r.json").status ==
          0);
    CHECK(json("r.json")["games"].at(0)["score"].number == 40);
    CHECK(json("r.json")["against"]["games"].at(0)["score"].number == 100);
}

TEST_CASE_FIXTURE(Lab, "a replay from nova lab holds the bot, and ends as the game did") {
    CHECK(lab("--games 2 --bot wary --level 4 --replays kept/here --json r.json").status == 0);
    CHECK(nova("run --replay kept/here/seed-2.novareplay --trace t").status == 0);
    write("last.json", shell("tail -1 t").out);
    CHECK(json("last.json")["values"]["phase"].text == "over");
    CHECK(json("last.json")["values"]["score"] == json("r.json")["games"].at(1)["score"]);
}

TEST_CASE_FIXTURE(Lab, "nova lab reports a bot's error once, and still writes the results") {
    write("mine.bas", "FUNCTION BotWay\n  RETURN 1 / 0\nEND FUNCTION\n");
    const Result result = lab("--games 3 --bot mine.bas --json r.json");
    CHECK(result.status == 1);
    CHECK(result.error.starts_with("mine.bas:2:"));
    CHECK(result.error.ends_with("It ended 3 games of mine.bas, first with the seed 1.\n"));
    CHECK(json("r.json")["games"].at(2)["error"]["line"].number == 2);
}

TEST_CASE_FIXTURE(Lab, "nova lab refuses a wrong call before it plays") {
    write("plain.bas", "PRINT 1\n");
    for (const char* flags :
         {"", "--games 0", "--games 100001", "--games 2 --seed 4294967295", "--games 1 --jobs 0",
          "--games 1 --level 0", "--games 1 --wav x", "--games 1 --bot nobody",
          "--games 1 --bot plain.bas", "--games 1 --against plain.bas",
          "--games 1 --json no/r.json", "--games 1 --json corridor/bots/plain.bas",
          "--games 1 --replays plain.bas"}) {
        CAPTURE(flags);
        const Result result = lab(flags);
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK(result.error.starts_with("nova: "));
    }
    CHECK(lab("--games 1 --seed 4294967295").status == 0);
}

TEST_CASE_FIXTURE(Sandbox, "nova lab says when a game lacks the level, or takes no bot") {
    const std::string inGames = "lab '" + std::filesystem::absolute("basic").string() + "'";
    const Result late = nova(inGames + "/dash.bas --games 1 --level 17");
    CHECK(late.status == 1);
    CHECK((late.out + late.error).find("The game has no level 17") != std::string::npos);
    CHECK(nova(inGames + "/pacman.bas --games 1 --bot greedy").error.find("takes no other bot") !=
          std::string::npos);
}

TEST_CASE_FIXTURE(Sandbox, "nova lab answers an unknown bot with those in the game's bots folder") {
    write("bots/own.bas", "FUNCTION BotWay\n  RETURN 0\nEND FUNCTION\n");
    write("bots/other.bas", "FUNCTION BotWay\n  RETURN 1\nEND FUNCTION\n");
    write("bots/notes.txt", "");
    write("game.bas", "INCLUDE \"bots/own.bas\"\n");
    CHECK(nova("lab game.bas --games 1 --bot nobody").error.ends_with("by name: other, own.\n"));
}

TEST_CASE_FIXTURE(Sandbox, "nova serve answers every line, whatever is in it") {
    write("p.bas", "' @value pad: PAD(0)\nDO: VSYNC: LOOP\n");
    const std::string step = R"({"do": "step", "buttons": ["left"]})";
    const auto padded = [&](std::size_t size) {
        return step + std::string(size - step.size(), ' ');
    };
    const Result result = nova("serve p.bas", padded(65537) + "\n\n" + padded(65536) + "\r\n");
    CHECK(result.status == 0);
    CHECK(result.out ==
          R"({"error": "A request may have 65536 bytes at most."}
{"error": "This is not JSON. It goes wrong at byte 1."}
{"frame": 1, "values": {"pad": 2}, "actors": {}, "timers": {}, "counters": {}, "status": "running"}
)");
}

}  // namespace
}  // namespace nova::test
