#include <algorithm>

#include "lang/fixtures.h"
#include "lang/limits.h"

namespace nova::test {
namespace {

class SilentPeripherals : public Peripherals {
public:
    std::int32_t write(std::string_view /*text*/) override { return 0; }
    std::uint8_t takeKey() override { return 0; }
};

/// A budget of 1 has to be counted statement by statement. A large one runs in the fast loop.
void checkAgainstSingleSteps(const std::string& source) {
    SilentPeripherals peripherals;
    const Vm start(compileOrFail(source), 1);
    Vm stepped = start;
    for (int budget = 1; budget <= 400; ++budget) {
        stepped.grant(1);
        stepped.run(peripherals);
        Vm atOnce = start;
        atOnce.grant(budget);
        atOnce.run(peripherals);
        INFO("budget ", budget);
        REQUIRE(atOnce.state() == Vm::State::Running);
        REQUIRE(atOnce.spent() == budget);
        REQUIRE(atOnce.statement().start == stepped.statement().start);
        REQUIRE(std::ranges::equal(atOnce.numbers(), stepped.numbers()));
    }
}

int costOf(const std::string& source) {
    Machine machine(source);
    machine.step();
    REQUIRE(machine.console().status() == Console::Status::Ended);
    return machine.console().vm().spent();
}

TEST_CASE("a frame ends at the same statement whether or not the fast loop ran") {
    checkAgainstSingleSteps(R"(
        10 FOR I=1 TO 3:FOR J=1 TO 2:A(I)=A(I)+J:NEXT J,I
        20 INC N:IF N AND 1 THEN GOSUB 60:B=B+1 ELSE C=C+1:D=D+1
        30 ON N AND 3 GOSUB 60,70:REM nothing
        40 DO WHILE K<N:INC K:LOOP:DATA 1
        50 IF N>2 THEN 10 ELSE 20
        60 A$=STR$(N):PRINT A$
        70 RETURN)");
    checkAgainstSingleSteps(R"(
        DIM n, total
        DO
          INC n
          SELECT CASE n MOD 4
            CASE 0: Work 2
            CASE 1
            CASE ELSE: IF n > 9 THEN INC total ELSE DEC total
          END SELECT
          FOR i = 1 TO n MOD 3: total = total + i: NEXT
        LOOP
        SUB Work (depth)
          IF depth = 0 THEN
            EXIT SUB
          ELSEIF depth = 1 THEN
            INC total
          END IF
          Work depth - 1
        END SUB)");
}

TEST_CASE("a frame runs exactly its budget of statements, at either speed") {
    const std::string counting = "10 N=N+1:GOTO 10";
    Machine full(counting);
    full.run(2);
    CHECK(full.number("N") == limits::kFrameBudget);
    Machine original(counting, {.speed = Speed::Original});
    original.run(2);
    CHECK(original.number("N") == limits::kOriginalFrameBudget);
}

TEST_CASE("a statement of ordinary length costs one, and a remark nothing") {
    const int plain = costOf("10 A=1");
    CHECK(costOf("10 A=SIN(B)*(B+1)^3-LEN(A$):REM\n20 DATA 1") == plain);
    CHECK(costOf("10 A=1:A=2") == plain + 1);
}

TEST_CASE("a long statement costs one more for each 64 terms") {
    const auto extraFor = [](const std::string& statement) {
        return costOf("10 " + statement) - costOf("10 A=1");
    };
    CHECK(extraFor("A=B" + repeated("+B", 30)) == 0);
    CHECK(extraFor("A=B" + repeated("+B", 31)) == 1);
    CHECK(extraFor("A=1" + repeated("+1", 31)) == 1);  // though the compiler works it out
    CHECK(extraFor("INC A" + repeated(",A", 62)) == 0);
    CHECK(extraFor("INC A" + repeated(",A", 63)) == 1);
    CHECK(extraFor("A=MAX(B" + repeated(",B", 1999) + ")") == 31);
    CHECK(extraFor("A=B" + repeated("+SIN(B)", 6)) == 0);
    CHECK(extraFor("A=B" + repeated("+SIN(B)", 7)) == 1);
    CHECK(extraFor("A=B" + repeated("+INT(B)", 20)) == 0);
    CHECK(extraFor("A=B" + repeated("^B", 6)) == 0);
    CHECK(extraFor("A=B" + repeated("^B", 7)) == 1);
}

TEST_CASE("a SELECT pays only for the tests that it reaches, and a long CONST pays nothing") {
    const auto selecting = [](const std::string& subject) {
        return costOf("SELECT CASE " + subject + "\n" + repeated("CASE 1\n", 640) + "END SELECT");
    };
    CHECK(selecting("2") == selecting("1") + 10);
    CHECK(costOf("CLS\nCONST A = 1" + repeated("+1", 200)) == costOf("CLS"));
}

TEST_CASE("strings cost the same whether or not the compiler works them out") {
    const std::string text = "\"." + repeated("1", 200) + "\"";
    for (const auto& [before, after] :
         {std::pair("B$=\"X\"+", ""), std::pair("B$=UCASE$(", ")"), std::pair("B=VAL(", ")")}) {
        const std::string start = "10 A$=" + text + ":" + before;
        CHECK_MESSAGE(costOf(start + text + after) == costOf(start + "A$" + after), start);
    }
}

TEST_CASE("a routine that calls itself pays for its length only if it is very long") {
    const auto withUnreached = [](int assignments) {
        return costOf("S 1\nSUB S (n)\nIF n THEN S 0\nEXIT SUB\n" +
                      repeated("n = 1\n", assignments) + "END SUB");
    };
    CHECK(withUnreached(127) == withUnreached(0));
    CHECK(withUnreached(127 + 80) == withUnreached(0) + 10);
}

TEST_CASE("work that grows with size is charged by size") {
    const std::string longText = "10 A$=\"" + repeated("1", 30) + "." + repeated("1", 200) + "\":";
    for (const std::string work : {"B$=A$+\"X\"", "B$=UCASE$(A$)", "B=VAL(A$)", "PRINT A$"}) {
        CHECK_MESSAGE(costOf(longText + work) > costOf("10 A$=\"1\":" + work), work);
    }
    CHECK(costOf("10 DIM A(9999)") > costOf("10 DIM A(9)") + 100);
    CHECK(costOf("DIM a(9999), b(9999)\na = b") > costOf("DIM a(9), b(9)\na = b") + 100);
}

TEST_CASE("a program that never waits still lets every frame end") {
    for (const std::string source :
         {"10 GOTO 10", "10 FOR I=0 TO 1 STEP 0:NEXT", "10 DO:LOOP", "10 RUN", "10 LIST:GOTO 10",
          "10 CLEAR:DIM A(32767,30):GOTO 10", "10 PRINT \"X\";:GOTO 10", "10 WAIT 0,0", "DO: LOOP",
          "DO\nDIM a(999999)\nLOOP", "S\nSUB S\nWHILE 1: WEND\nEND SUB"}) {
        Machine machine(source);
        machine.run(2);
        CHECK_MESSAGE(machine.console().status() == Console::Status::Running, source);
    }
}

TEST_CASE("a loop that polls for a key gets few turns") {
    Machine machine("10 N=N+1:GET K:IF K=0 THEN 10");
    machine.step();
    CHECK(machine.number("N") == doctest::Approx(200).epsilon(0.02));
}

TEST_CASE("a FUNCTION may overdraw the budget, by ten frames' worth and no more") {
    const auto spinning = [](int statements) {
        return "DIM done = Spin()\nPRINT 1\nFUNCTION Spin\nFOR i = 1 TO " +
               std::to_string(statements) + ": NEXT\nSpin = 1\nEND FUNCTION";
    };
    constexpr int kOtherStatements = 4;  // DIM, FOR, the assignment and END FUNCTION
    constexpr int kMost = limits::kFrameBudget + limits::kFunctionOverdraft - kOtherStatements;
    Machine machine(spinning(kMost));
    machine.step();
    CHECK(machine.number("done") == 1);
    CHECK(machine.output().empty());  // the frame ended as soon as it could
    CHECK(machine.finish() == " 1\n");

    const Mistake tooLong{spinning(kMost + 1), "4:23 Endless loop Error in line 4", "in a SUB"};
    tooLong.check(errorOf(tooLong.source));
}

TEST_CASE("a SUB is simply resumed in the next frame") {
    Machine machine("Spin\nPRINT 1\nSUB Spin\nFOR i = 1 TO 3000000: NEXT\nEND SUB");
    CHECK(machine.finish() == " 1\n");
    CHECK(machine.console().frame() == 16);
}

}  // namespace
}  // namespace nova::test
