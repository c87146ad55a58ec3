#include "host/fixtures.h"

namespace nova::test {
namespace {

const std::string kGreeter = R"(DIM key$, big AS LONG = 123456789
DO
  GET key$
  IF key$ = "s" THEN STORE "name", RECALL$("name") + "é": STORE "name", big
  IF key$ = "x" THEN STORE "name", ""
  PRINT RECALL$("name")
  VSYNC
LOOP
)";

TEST_CASE("a stored string goes to the host, apart from a number of the same name") {
    TestHost host(kGreeter, {.storedStrings = {{"name", "Zo"}}});
    CHECK(says(host.type("s"), R"("stores": [{"name": "name", "text": "Zoé"}, )"
                               R"({"name": "name", "value": 123456789, "max": 0}])"));
    CHECK(says(host.type("x"), R"("stores": [{"name": "name", "text": ""}])"));
    CHECK(host.console().storage().strings().empty());
}

TEST_CASE(
    "RECALL$ follows the visitor's strings through a load, and a replay holds their changes") {
    TestHost host(kGreeter);
    host.type("s");
    const std::string saved = host.save();
    host.setStoredStrings({{"name", "Ann"}});
    host.run(1);
    CHECK(host.console().printed() == "Ann\r\n");

    TestHost viewer("END");
    viewer.load(host.replay(), false);
    viewer.run(2);
    CHECK(viewer.console().printed() == "Ann\r\n");
    CHECK(viewer.save() == host.save());

    host.load(saved, false);
    host.run(1);
    CHECK(host.console().printed() == "Ann\r\n");
}

TEST_CASE("a program can store 256 strings, of any characters") {
    TestHost host(R"(FOR i = 0 TO 255
  STORE STR$(i), CHR$(i)
  IF RECALL$(STR$(i)) <> CHR$(i) THEN STOP
NEXT
STORE "more", "x")");
    host.run(1);
    REQUIRE(host.console().fault());
    CHECK(host.console().fault()->line == 5);
    CHECK(host.console().fault()->hint == "A program can store 256 strings.");
}

}  // namespace
}  // namespace nova::test
