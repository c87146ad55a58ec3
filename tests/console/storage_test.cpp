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
