// INTEGER, LONG, DOUBLE and parameters passed by reference, as the tools see them.

#include "console/save/save.h"
#include "debug/code_swap.h"
#include "debug/fixtures.h"
#include "debug/watches.h"

namespace nova::test {
namespace {

const std::string kLedger = R"(' @value total: total
' @value rate: entry.rate
TYPE Row
  count AS LONG, label$, rate AS DOUBLE, plain
END TYPE
DIM total AS LONG = 123456789, entry AS Row = {16777217, "a", 1 / 3, 2.5}
DIM marks(1 TO 2) AS LONG, turn AS LONG
FOR turn = 100000001 TO 100000005
  Work total, marks
  RANDOMIZE turn
  PRINT turn; total; marks(2); entry.count; entry.rate; RND; RECALL$("s"); RECALL("n") - total
NEXT
SUB Work(BYREF sum AS LONG, list() AS LONG)
  FOR turn = 1 TO 2
    STORE "n", sum: STORE "s", "x" + STR$(sum)
    VSYNC
    sum += 1: list(turn) += sum
  NEXT
END SUB
)";

std::string listed(const Vm& vm, const std::vector<debug::Variable>& variables) {
    std::string text;
    for (const debug::Variable& variable : variables) {
        text += variable.label + "=" + variable.value + " ";
        for (std::uint32_t i = 0; i < variable.partCount; ++i)
            text += debug::partOf(vm, variable, i).value + " ";
    }
    return text;
}

TEST_CASE("probes, watches, the variable list and edits keep a wide number's digits") {
    Machine machine(kLedger);
    machine.run(2);
    CHECK(machine.probes()["values"].toJson() ==
          R"({"total": 123456790, "rate": 0.33333333333333331})");

    const Vm& vm = machine.console().vm();
    CHECK(listed(vm, debug::globalVariables(vm)) ==
          "entry=Row 16777217 \"a\" .333333333333333 2.5 marks=integer(1 TO 2) 123456790 0 "
          "total=123456790 turn=2 ");
    CHECK(listed(vm, debug::localVariables(vm)) ==
          "list=integer(1 TO 2) 123456790 0 the caller's turn=100000001 sum=123456790 ");

    machine.perform("total = 2000000000.5");
    machine.perform("total += 1");
    Console copy = machine.console();
    const auto answers = debug::WatchReader().read({{"sum"}, {"list(1) + 1"}}, copy);
    CHECK(debug::describe(answers[0]) == "2000000001");
    CHECK(debug::describe(answers[1]) == "123456791");
}

TEST_CASE("a save from any frame goes on as the run does") {
    Machine whole(kLedger, {.seed = 9});
    const std::string expected = whole.finish();
    Machine first(kLedger, {.seed = 9});
    for (int frame = 1; frame <= 10; ++frame) {
        first.step();
        save::Loaded<Console> loaded = save::readSave(save::writeSave(first.console()));
        REQUIRE_MESSAGE(loaded.value, loaded.problem);
        CHECK(first.output() + Machine(std::move(*loaded.value)).finish() == expected);
    }
}

TEST_CASE("a save from when INTEGER meant NUMBER opens with its values converted") {
    save::Loaded<Console> loaded =
        save::readSave(readProjectFile("tests/save/fixtures/integers-v1.novasave"));
    REQUIRE_MESSAGE(loaded.value, loaded.problem);
    // It held 2.5, 1E10, .25 and a field of 3.5, and was in the first turn of two loops.
    CHECK(Machine(std::move(*loaded.value)).finish() ==
          " 2 2147483647 .25 4 7 1\n 2 2147483647 .25 4 7 2\n");
}

TEST_CASE("Apply keeps wide numbers, and converts those whose type changes") {
    Machine machine(kLedger);
    machine.run(1);
    std::string changed =
        replaced(kLedger, "count AS LONG, label$", "extra AS DOUBLE, count AS DOUBLE, label$");
    changed = replaced(changed, "DOUBLE, plain", "DOUBLE, plain AS INTEGER");
    changed = replaced(changed, "{16777217", "{0, 16777217");
    REQUIRE(debug::swapCode(machine.console(), compileOrFail(changed)).refusal.value_or("") == "");
    CHECK(machine.number("entry.count = 16777217 AND entry.rate = 1 / 3 AND entry.plain = 2") ==
          -1);
    machine.run(2);
    CHECK(machine.output().starts_with(" 100000001 123456791 123456791 16777217 .333333333333333"));
}

TEST_CASE("Apply does not reset a variable that += or a BYREF parameter changes") {
    for (const std::string step : {"n += 1", "Bump n"}) {
        const std::string source =
            "DIM n = 0\nDO\n" + step + "\nVSYNC\nLOOP\nSUB Bump(BYREF k)\nINC k\nEND SUB";
        Machine machine(source);
        machine.run(3);
        const auto changed = compileOrFail(replaced(source, "n = 0", "n = 50"));
        CHECK(debug::swapCode(machine.console(), changed).notes.size() == 1);
        CHECK(machine.number("n") == 3);
    }
}

}  // namespace
}  // namespace nova::test
