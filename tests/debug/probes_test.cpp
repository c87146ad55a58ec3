#include "debug/fixtures.h"
#include "debug/game_probes.h"

namespace nova::test {
namespace {

struct Probed {
    debug::Reading reading;
    std::vector<Diagnostic> warnings;
};

Probed probe(const std::string& source) {
    Machine machine(source);
    machine.step();
    debug::ProbeReader reader;
    Probed result{.reading = reader.read(machine.console())};
    CHECK(reader.read(machine.console()) == result.reading);
    result.warnings = reader.takeWarnings();
    return result;
}

std::string valuesOf(const std::string& source) {
    const Probed probed = probe(source);
    CHECK(reportOf(probed.warnings).empty());
    return probed.reading["values"].toJson();
}

TEST_CASE("a probe lists a range of an array") {
    const std::string arrays = "DIM n(2 TO 4) = {1, 0, 7}, w$() = {\"a\", \"b\"}, grid(1, 1)\n";
    CHECK(valuesOf(arrays +
                   "' @value a: n(3 TO 2 + 2)\n' @value b: w$(0 TO 1)\n"
                   "' @value c: n(3 TO 2)\n' @names s: off, on\n' @value d: n(2 TO 4) AS s") ==
          R"({"a": [0, 7], "b": ["a", "b"], "c": [], "d": ["on", "off", null]})");
    for (const char* faulty : {"n(1 TO 4)", "n(2 TO 5)", "grid(0 TO 1)", "none(0 TO 1)"}) {
        const Probed probed = probe(arrays + "' @value a: " + faulty);
        CHECK(probed.reading["values"].toJson() == R"({"a": null})");
        CHECK(reportOf(probed.warnings).find("A range") != std::string::npos);
    }
}

TEST_CASE("the player is the first player's actor, or else a marked one, or else one with no aim") {
    const auto playerIn = [](const std::string& actors) {
        return debug::playerOf(probe("' @actor cat\n' @ target: 1, 2\n" + actors).reading).name;
    };
    CHECK(playerIn("' @actor a, b, c\n' @ player: 2 - #") == "b");
    CHECK(playerIn("' @actor a\n' @ pos: 0, 0\n' @actor b\n' @ player: 0") == "b");
    CHECK(playerIn("' @actor a, b\n' @ pos: 0, 0") == "a");
    CHECK(playerIn("").empty());
}

TEST_CASE("a reader of some probes still obeys the switch above them") {
    Machine machine("' @actor here, gone: IF # = 0\n' @ state: 1\n' @timer other: IF 1\nEND");
    machine.step();
    debug::ProbeReader reader(
        [](const std::vector<std::string>& path) { return path.back() == "state"; });
    const debug::Reading reading = reader.read(machine.console());
    CHECK(reading["actors"].toJson() == R"({"here": {"state": 1}})");
    CHECK(reading["timers"].items.empty());
}

TEST_CASE("a program without probes reads as its frame and four empty sections") {
    CHECK(probe("10 END").reading.toJson() ==
          R"({"frame": 1, "values": {}, "actors": {}, "timers": {}, "counters": {}})");
}

TEST_CASE("probes give numbers, strings and lists as JSON") {
    CHECK(valuesOf("10 A=.1:B=16777216:C=-1*Z:A$=CHR$(34)+\"\\\"+CHR$(10)+CHR$(130)\n"
                   "20 REM @value a: A, B, C, 1E20\n"
                   "30 REM @value text: A$") ==
          R"({"a": [0.1, 16777216, 0, 1e+20], "text": "\"\\\u000aé"})");
}

TEST_CASE("AS names a number, and gives null for one that has no name") {
    CHECK(valuesOf("' @value a: 0, 1, 2, -1 AS sides\n' @names sides: left, right") ==
          R"({"a": ["left", "right", null, null]})");
}

TEST_CASE("a false IF leaves a value out, or makes it null") {
    CHECK(
        valuesOf("' @value a: 1 IF 0\n' @value b: 2 IF 0 ELSE NULL\n' @value c: 3 if 1 else null\n"
                 "' @value d: \" IF , # \"") == R"({"b": null, "c": 3, "d": " IF , # "})");
}

TEST_CASE("a condition alone switches the fields under it") {
    CHECK(valuesOf("' @value a, b\n' @ pick: IF # = 1 ELSE NULL\n' @ pick.exits.up: 1 / #\n"
                   "' @ pick.barred.up: 1 IF 0") ==
          R"({"a": {"pick": null}, "b": {"pick": {"exits": {"up": 1}, "barred": {}}}})");
}

TEST_CASE("a probe may call a function that changes nothing but its own locals") {
    CHECK(valuesOf("' @value a: Sum(4)\nFUNCTION Sum(n)\nDIM total\n"
                   "FOR i = 1 TO n: total = total + i: NEXT\nRETURN total\nEND FUNCTION") ==
          R"({"a": 10})");
}

TEST_CASE("a probe that would change the program reads null, with one warning at its line") {
    for (const char* source : {
             "' @value a: RND(1)",
             "' @value a: PEEK(40975)",
             "' @value a: F()\nDIM n\nFUNCTION F()\nG\nEND FUNCTION\nSUB G\nINC n\nEND SUB",
             "' @value a: F()\nFUNCTION F()\nPLOT 1, 1\nEND FUNCTION",
             "10 DEF FNR(X)=RND(1):REM @value a: FNR(1)",
         }) {
        CAPTURE(source);
        const Probed probed = probe(source);
        CHECK(probed.reading["values"].toJson() == R"({"a": null})");
        REQUIRE(probed.warnings.size() == 1);
        CHECK(probed.warnings[0].line == 1);
        CHECK(probed.warnings[0].hint == kQueryChangesState);
    }
}

TEST_CASE("a wrong probe is a warning that says why, and the others still read") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"@value a: scor", "Did you mean score?"},
        {"@value a: 1 +", "Expected a value"},
        {"@value a: 1 / score", "The divisor is 0"},
        {"@value a: 1 AS nothing", "There is no @names nothing"},
        {"@value a: 1 IF 1 ELSE 2", "Only NULL"},
        {"@value a:", "An expression must follow"},
        {"@value a b: 1", "Give it a name"},
        {"@sprite a", "A probe starts with"},
        {"@ pos: 1", "A field must follow"},
        {"@value a: Endless()", "too long"},
    };
    for (const auto& [text, hint] : cases) {
        const Probed probed =
            probe("DIM score\n' " + text +
                  "\n' @value good: 7\nFUNCTION Endless()\nDO: LOOP\nEND FUNCTION");
        REQUIRE(probed.warnings.size() == 1);
        CHECK(probed.warnings[0].line == 2);
        CHECK_MESSAGE(probed.warnings[0].hint.find(hint) != std::string::npos,
                      probed.warnings[0].hint);
        CHECK(probed.reading["values"]["good"].number == 7);
    }
}

TEST_CASE("a numbered probe warns of a name that the program never uses") {
    const Probed probed = probe("10 SC=1:REM @value a: SX");
    REQUIRE(probed.warnings.size() == 1);
    CHECK(probed.warnings[0].hint == "The program never uses SX.");
}

TEST_CASE("an array that has no size yet reads null, and is left for its DIM") {
    Machine machine("10 REM @value a: A(15)\n20 VSYNC:DIM A(20):A(15)=3");
    machine.step();
    CHECK(machine.probes()["values"]["a"].isNull());
    machine.step();
    CHECK(machine.probes()["values"]["a"].number == 3);
}

TEST_CASE("probes have room for 2000 expressions") {
    std::string source;
    for (std::size_t i = 0; i < debug::kMostProbeExpressions; ++i) source += "' @value a: 1\n";
    CHECK(probe(source).warnings.empty());
    CHECK(probe(source + "' @value b: 1").warnings.size() == 1);
}

TEST_CASE("a list of names counts against the probes' size each time that it is used") {
    const auto usedBy = [](int probes) {
        std::string source = "' @names long: " + std::string(4000, 'n') + "\n";
        for (int i = 0; i < probes; ++i) source += "' @value a: 0 AS long\n";
        return probe(source);
    };
    CHECK(usedBy(60).warnings.empty());
    CHECK(usedBy(70).warnings.size() == 1);
}

}  // namespace
}  // namespace nova::test
