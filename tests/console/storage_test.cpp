#include <limits>

#include "console/fixtures.h"

namespace nova::test {
namespace {

using Requests = std::vector<StoreRequest>;

TEST_CASE("RECALL gives what the host supplied or the program stored, and otherwise 0") {
    Machine machine(R"(10 STORE "b",-2.5:PRINT RECALL("a");RECALL("b");RECALL("A");RECALL(""))",
                    {.stored = {{"a", 7.0F}}});
    CHECK(machine.finish() == " 7-2.5 0 0\n");
}

TEST_CASE("a frame asks the host once for each name, with its last value") {
    Machine machine = after(R"(STORE "a",1:STOREMAX "b",2:STORE "a",3:STOREMAX "b",4)");
    CHECK(machine.console().storeRequests() == Requests{{"a", 3, false}, {"b", 4, true}});
    machine.step();
    CHECK(machine.console().storeRequests().empty());
}

TEST_CASE("STOREMAX never lowers a number") {
    Machine machine(R"(10 STOREMAX "a",6:STOREMAX "a",7:VSYNC:STOREMAX "a",8)",
                    {.stored = {{"a", 7.0F}}});
    machine.step();
    CHECK(machine.console().storeRequests().empty());
    CHECK(machine.number("RECALL(\"a\")") == 7);
    machine.step();
    CHECK(machine.console().storeRequests() == Requests{{"a", 8, true}});
}

TEST_CASE("a score that is reset and beaten in one frame still replaces the host's") {
    CHECK(after(R"(STORE "a",0:STOREMAX "a",5)").console().storeRequests() ==
          Requests{{"a", 5, false}});
}

TEST_CASE("help bars STOREMAX but not STORE, until NEWGAME") {
    Machine machine(R"(10 INC N:GET K$:IF K$="n" THEN NEWGAME
                       20 STORE "s",N:STOREMAX "m",N:VSYNC:GOTO 10)");
    const auto requestsAfter = [&](const Input& input) {
        machine.step(input);
        return machine.console().storeRequests();
    };
    CHECK(requestsAfter({}) == Requests{{"s", 1, false}, {"m", 1, true}});
    CHECK(machine.number("GAMECOUNTS()") == -1);
    CHECK(requestsAfter({.help = Help::BeforeFrame}) == Requests{{"s", 2, false}});
    CHECK(requestsAfter({}) == Requests{{"s", 3, false}});
    CHECK(machine.number("GAMECOUNTS()") == 0);
    CHECK(machine.number("RECALL(\"m\")") == 1);

    CHECK(requestsAfter({.keys = "n", .help = Help::DuringFrame}) == Requests{{"s", 4, false}});
    CHECK(requestsAfter({.keys = "n", .help = Help::BeforeFrame}) ==
          Requests{{"s", 5, false}, {"m", 5, true}});
}

TEST_CASE("RUN begins a fresh game, and CLEAR and GOTO do not") {
    Machine machine = atPrompt();
    machine.step({.keys = "10 PRINT GAMECOUNTS()\r", .help = Help::BeforeFrame});
    CHECK(enter(machine, "CLEAR:GOTO 10") == " 0\n\nReady\n");
    CHECK(enter(machine, "RUN") == "-1\n\nReady\n");
}

TEST_CASE("a frame's input can change, add and remove stored numbers") {
    Machine machine(R"(10 PRINT RECALL("a");RECALL("b");RECALL("c");RECALL("d"))",
                    {.stored = {{"a", 1.0F}, {"b", 2.0F}, {"c", 3.0F}}});
    const StoredNumbers wanted{{"a", 1.0F}, {"b", -5.0F}, {"d", 4.0F}};
    const std::vector<StoredChange> changes =
        machine.console().storage().changesToReach(wanted, {});
    CHECK(changes.size() == 3);
    machine.step({.storedChanges = changes});
    CHECK(machine.output() == " 1-5 0 4\n");
    CHECK(machine.console().storeRequests().empty());
    CHECK(machine.console().storage().changesToReach(wanted, {}).empty());
}

TEST_CASE("of the host's numbers, the console takes only those that a save can hold") {
    StoredNumbers numbers{
        {"", 1.0F}, {std::string(257, '!'), 1.0F}, {"#", std::numeric_limits<double>::infinity()}};
    for (int i = 0; i < 257; ++i) numbers["n" + std::to_string(i)] = 1;
    const Machine machine("10 END", {.stored = numbers});
    CHECK(machine.console().storage().numbers().size() == 256);
    CHECK(machine.console().storage().numbers().begin()->first == "n0");
}

TEST_CASE("a name has 1 to 64 characters, whatever their size in UTF-8") {
    const auto storing = [](int length) {
        return errorOf("FOR I=1 TO " + std::to_string(length) + ":N$=N$+CHR$(219):NEXT:STORE N$,1");
    };
    CHECK(errorOf("STORE \"\",1") == "Function call");
    CHECK(storing(1) == "");
    CHECK(storing(64) == "");
    CHECK(storing(65) == "Function call");
}

TEST_CASE("there is room for 256 names") {
    const std::string fill = "FOR I=1 TO 256:STORE STR$(I),I:NEXT:";
    CHECK(errorOf(fill + "STORE STR$(1),0") == "");
    CHECK(errorOf(fill + "STORE STR$(0),0") == "Out of memory");
}

}  // namespace
}  // namespace nova::test
