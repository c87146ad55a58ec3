#include "lab/server.h"

#include <doctest/doctest.h>

#include <string>
#include <variant>

#include "support/machine.h"

namespace nova::lab {
namespace {

const std::string kWalker = R"(' @value pads: PAD(0), PAD(2)
' @value luck: luck
' @value gift: RECALL("gift")
' @actor one, two: IF x > #
' @  tile: x, #
' @  speed: 1
DIM x, luck, name$
DO
  INC x
  luck = RND(1)
  IF PAD(0) = 16 THEN INPUT name$: PRINT "Hi "; name$
  IF PAD(0) = 32 THEN x = 1 / 0
  VSYNC
LOOP
)";

class Client {
public:
    explicit Client(const std::string& source = kWalker) : server_(test::compileOrFail(source)) {}

    Reading ask(const std::string& verb, const std::string& members = "") {
        return send(R"({"do": ")" + verb + '"' + (members.empty() ? "" : ", ") + members + "}");
    }
    Reading send(const std::string& line) {
        return std::get<Reading>(parseJson(server_.answer(line)));
    }

private:
    Server server_;
};

TEST_CASE_FIXTURE(Client, "a served console runs as any other with that seed and those buttons") {
    ask("reset", R"("seed": 9, "stored": {"gift": 3})");
    Reading served = ask("step", R"("buttons": ["up", "LEFT"], "buttons2": ["b"], "frames": 5)");
    CHECK(served["values"]["pads"].toJson() == "[3, 32]");
    CHECK(served["status"].text == "running");
    served.items.pop_back();

    Console console(test::compileOrFail(kWalker), {.seed = 9, .stored = {{"gift", 3}}});
    while (console.frame() < 5) console.step({.padButtons = 3, .second = {.buttons = 32}});
    CHECK(served.toJson() == debug::ProbeReader().read(console).toJson());
    CHECK(ask("step")["values"]["pads"].toJson() == "[0, 0]");
}

TEST_CASE_FIXTURE(Client, "the probes of a reset last, and those of another request do not") {
    ask("reset", R"("probes": ["actors.*.tile"])");
    CHECK(ask("step")["actors"].toJson() == R"({"one": {"tile": [1, 0]}})");
    const Reading once = ask("read", R"("probes": ["values.gift"])");
    CHECK(once["values"].toJson() == R"({"gift": 0})");
    CHECK(once["actors"].items.empty());
    CHECK(ask("step")["actors"]["two"].toJson() == R"({"tile": [2, 1]})");
    CHECK(ask("reset")["values"].items.size() == 3);
}

TEST_CASE_FIXTURE(Client, "a copy can be gone back to many times, even after an error or a reset") {
    ask("step", R"("frames": 3)");
    CHECK(ask("copy")["copy"].number == 1);
    const Reading next = ask("step");
    const Reading failed = ask("step", R"("buttons": ["b"], "frames": 9)");
    CHECK(failed["status"].text == "failed");
    CHECK(failed["fault"]["line"].number == 12);
    CHECK(failed["frame"].number == 5);
    for (int i = 0; i < 2; ++i) {
        CHECK(ask("restore", R"("copy": 1)")["frame"].number == 3);
        CHECK(ask("step") == next);
        ask("reset", R"("seed": 2)");
    }
    CHECK(ask("forget", R"("copy": 1)").toJson() == "{}");
    CHECK(ask("restore", R"("copy": 1)")["error"].text == "There is no copy 1.");
}

TEST_CASE_FIXTURE(Client, "keys answer an INPUT, and a step tells what was printed") {
    CHECK(ask("step", R"("buttons": ["a"])")["status"].text == "typing");
    const Reading answered = ask("step", R"("keys": "Zoë\n", "frames": 3)");
    CHECK(answered["printed"].text.ends_with("Hi Zoë\n"));
}

TEST_CASE_FIXTURE(Client, "a wrong request is told what is wrong, and changes nothing") {
    const Reading before = ask("step");
    const auto refusalOf = [&](const std::string& verb, const std::string& members) {
        return ask(verb, members)["error"].text;
    };
    CHECK(refusalOf("jump", "").ends_with("reset, step, read, copy, restore, forget."));
    CHECK(refusalOf("step", R"("seed": 1)").starts_with(R"(step takes no "seed".)"));
    CHECK(refusalOf("step", R"("buttons": "up")").starts_with(R"("buttons" must be a list)"));
    CHECK(refusalOf("step", R"("buttons": ["fire"])").ends_with("right, a, b, start."));
    CHECK(refusalOf("step", R"("frames": 100001)").ends_with("from 1 to 100000."));
    CHECK(refusalOf("reset", R"("seed": 1.5)").ends_with("from 0 to 4294967295."));
    CHECK(refusalOf("reset", R"("stored": {"a": []})").starts_with(R"("stored" must be)"));
    CHECK(refusalOf("restore", "").starts_with(R"(restore needs "copy")"));
    CHECK(refusalOf("step", R"("probes": ["values.luck.x"])") ==
          R"(The program has no probe called "values.luck.x".)");
    CHECK(send(std::string(60000, '['))["error"].text == "This is nested more than 16 deep.");
    CHECK(ask("read") == before);
}

TEST_CASE("copies are refused once they fill their room, until one is forgotten") {
    Client client("DIM big(999, 999)\nDO: VSYNC: LOOP");
    client.ask("step");
    int copies = 0;
    while (copies < 100 && client.ask("copy").has("copy")) ++copies;
    CHECK(copies > 60);
    CHECK(client.ask("copy")["error"].text.starts_with("The copies may take 256 MB at most."));
    client.ask("forget", R"("copy": 1)");
    CHECK(client.ask("copy")["copy"].number == copies + 1);
}

}  // namespace
}  // namespace nova::lab
