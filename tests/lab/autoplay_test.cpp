#include <doctest/doctest.h>

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "debug/fixtures.h"
#include "lab/autoplayer.h"
#include "lab/report.h"
#include "lab/statistics.h"
#include "support/machine.h"

namespace nova::lab {
namespace {

using Ending = Game::Ending;

const std::string kCorridor = "tests/lab/corridor/game.bas";

Entrant corridor(const std::optional<Bot>& bot = std::nullopt, const std::string& from = "",
                 const std::string& to = "") {
    const std::string text = test::replaced(test::readProjectFile(kCorridor), from, to);
    return {kCorridor, text, cli::readFile, bot};
}

Bot botThat(const std::string& body) {
    return {.file = "mine.bas", .text = "FUNCTION BotWay\n" + body + "\nEND FUNCTION\n"};
}

Side sideOf(const std::string& name, const std::vector<double>& scores) {
    Side side{.name = name};
    for (const double score : scores) {
        const auto seed = static_cast<std::uint32_t>(side.games.size() + 1);
        side.games.push_back({.seed = seed, .score = score, .level = 1, .fingerprint = seed});
    }
    return side;
}

TEST_CASE("the lab's account of a game is what the probes tell in every frame of an ordinary run") {
    Autoplayer player(corridor(), {.level = 3});
    for (const std::uint32_t seed : {1U, 2U, 3U, 4U, 1U}) {
        const Game game = player.play(seed);
        Console console(corridor().compilation().program,
                        {.seed = seed, .stored = {{"autoplay", 3}}});
        debug::ProbeReader reader;
        std::vector<Reading> deaths;
        Reading probes;
        while (probes["values"]["phase"].text != "over") {
            console.step();
            probes = reader.read(console);
            if (probes["values"]["phase"].text == "dying") deaths.push_back(probes);
        }
        CHECK(game.ending == Ending::Over);
        CHECK(game.frames == console.frame());
        CHECK(game.score == probes["values"]["score"].number);
        CHECK(game.level == probes["values"]["level"].number);
        REQUIRE(game.deaths.size() == 2);
        for (std::size_t i = 0; i < deaths.size(); ++i) {
            const Death& death = game.deaths[i];
            CHECK(death.frame == deaths[i]["frame"].number);
            CHECK(death.caughtBy == deaths[i]["values"]["caughtBy"].text);
            CHECK(death.label == (death.caughtBy == "grey" ? "Old Grey" : "white"));
            CHECK(death.tile == Tile{death.caughtBy == "grey" ? 0 : 1, 1});
            CHECK(*death.maze == Maze{"####", "____"});
        }
        const Game carried = unpack(std::get<Reading>(parseJson(pack(game).toJson())));
        CHECK(reportOn({{.games = {carried}}}, 3) == reportOn({{.games = {game}}}, 3));
    }
}

TEST_CASE("a game that never ends stops at the limit, with the score that it has by then") {
    const Game game = Autoplayer(corridor(botThat("RETURN 3")), {.mostFrames = 12}).play(1);
    CHECK(game.ending == Ending::Frames);
    CHECK(game.frames == 12);
    CHECK(game.score == 120);
    CHECK(game.level == 3);
}

TEST_CASE("a bot's error or endless loop ends the game, at the bot's own file and line") {
    const std::string fault = "IF turns = 4 THEN RETURN 1 / (turns - 4)";
    const std::string loop = "DO: LOOP WHILE turns = 4";
    for (const std::string& slip : {fault, loop}) {
        const Game game = Autoplayer(corridor(botThat(slip + "\nRETURN 3")), {}).play(1);
        CHECK(game.ending == Ending::Error);
        CHECK(game.score == 30);
        CHECK(game.fault->file == "mine.bas");
        CHECK(game.fault->line == 2);
        CHECK(game.fault->message.ends_with("line 2 of mine.bas"));
    }
    CHECK(corridor(botThat("RETURN (")).compilation().diagnostics.front().file == "mine.bas");
}

TEST_CASE("a game that hangs, stops or never starts is ended with a reason") {
    const auto messageWith = [](const std::string& statement, int level = 1) {
        Autoplayer player(corridor({}, "INC turns", statement), {.level = level});
        return player.play(1).fault->message;
    };
    CHECK(messageWith("DO: LOOP").starts_with("No VSYNC for a second"));
    CHECK(messageWith("END") == "The program has stopped");
    CHECK(messageWith("INPUT turns") == "The program waits for INPUT");
    CHECK(messageWith("INC turns", 100) == "The game did not start to play itself");
}

TEST_CASE("an entrant needs Autoplay, and takes another bot only if it includes one") {
    CHECK(!corridor().refusal());
    CHECK(corridor({}, "@value autoplay", "@value other").refusal());

    const std::string probes = "' @value autoplay: 1\n' @value phase: 1\n' @value score: 1\n";
    const auto blank = [](const std::string&) { return std::optional<std::string>("' nothing"); };
    const Entrant inBotsFolder("bots/game.bas", probes + "INCLUDE \"art.bas\"", blank, botThat(""));
    CHECK(inBotsFolder.botFile().empty());
    CHECK(inBotsFolder.refusal());

    CHECK(isBot("function  botway()\nend function"));
    CHECK(!isBot("FUNCTION BotWays\nEND FUNCTION"));
    CHECK(!isBot(probes + botThat("").text));
}

TEST_CASE("Student's t has the values of the tables") {
    CHECK(criticalT(1) == doctest::Approx(12.7062));
    CHECK(criticalT(2) == doctest::Approx(4.30265));
    CHECK(criticalT(9) == doctest::Approx(2.26216));
    CHECK(criticalT(30) == doctest::Approx(2.04227));
    CHECK(criticalT(99'999) == doctest::Approx(1.95999));
}

TEST_CASE("an estimate has the sample's deviation, and an interval by Student's t") {
    const Estimate found = estimate({9, 2, 4, 4, 4, 5, 5, 7});
    CHECK(found.mean == 5);
    CHECK(found.sd == doctest::Approx(2.13809));
    CHECK(found.low == doctest::Approx(3.21251));
    CHECK(found.high == doctest::Approx(6.78749));
    CHECK(found.median == 4.5);
    CHECK(estimate({7}).low == 7);
    CHECK(estimate({7}).high == 7);
}

TEST_CASE("two sides are compared seed by seed, and noise is called noise") {
    const auto difference = [](const std::vector<double>& mine, const std::vector<double>& old) {
        return reportOn({sideOf("mine", mine), sideOf("old", old)}, 1)["difference"];
    };
    // Each side's own spread is far wider than this gain.
    CHECK(difference({1100, 5120, 9080}, {1000, 5000, 9000})["words"].text ==
          "mine scored 100 more than old on average (95% interval: 50.3 to 150). "
          "That is more than noise.");
    CHECK(difference({1000, 5000, 9000}, {1100, 5120, 9080})["verdict"].text == "lower");
    CHECK(difference({900, 5400, 9000}, {1000, 5000, 9000})["verdict"].text == "noise");
    CHECK(difference({1, 2}, {1, 2})["verdict"].text == "same");
    CHECK(difference({500}, {1})["verdict"].text == "unknown");
}

TEST_CASE("a summary counts distinct games, survival, catches and places") {
    Side side;
    Autoplayer player(corridor(botThat("IF turns < 7 THEN RETURN 3\nRETURN 0")), {});
    for (const std::uint32_t seed : {1U, 1U, 1U}) side.games.push_back(player.play(seed));
    side.games.push_back(Autoplayer(corridor(), {.mostFrames = 1}).play(2));
    side.games.back().deaths.clear();

    const Reading summary = reportOn({side}, 1)["summary"];
    CHECK(summary["distinct"].number == 2);
    CHECK(summary["ended"].toJson() == R"({"over": 3, "frames": 1, "error": 0})");
    CHECK(summary["survival"].at(0).toJson() == R"({"level": 1, "games": 4})");
    CHECK(summary["survival"].at(1).toJson() == R"({"level": 2, "games": 3})");
    CHECK(summary["catches"].toJson() ==
          R"([{"actor": "grey", "label": "Old Grey", "deaths": 6}])");
    CHECK(summary["mazes"].at(0)["places"].toJson() == R"([{"tile": [0, 1], "deaths": 6}])");
}

}  // namespace
}  // namespace nova::lab
