// Inlined code must be no more than a quicker way to run the plain code.

#include <algorithm>
#include <vector>

#include "lang/inlining/inlined_code.h"
#include "lang/limits.h"
#include "support/machine.h"

namespace nova::test {
namespace {

std::shared_ptr<const Program> withoutInlining(const Program& program) {
    auto plain = std::make_shared<Program>(program);
    plain->inlined.reset();
    return plain;
}

void appendScope(const Vm& vm, const Scope& scope, std::vector<double>& state) {
    for (const auto& [name, symbol] : scope) {
        if (symbol.kind == Symbol::Kind::Reference)
            state.push_back(vm.referentOf(symbol).address.numbers);
        if (symbol.kind != Symbol::Kind::Variable) continue;
        const auto numbers = vm.numbers().subspan(symbol.address.numbers,
                                                  vm.program()->types[symbol.type].size.numbers);
        state.insert(state.end(), numbers.begin(), numbers.end());
    }
}

/// All that a debugger could see: the place, the cost, the stack and each open routine's variables.
std::vector<double> stateOf(const Console& console) {
    const Vm& vm = console.vm();
    std::vector<double> state = {static_cast<double>(vm.state()),
                                 static_cast<double>(vm.statement().start),
                                 static_cast<double>(vm.spent())};
    appendScope(vm, vm.program()->globals, state);
    for (const ControlEntry& entry : vm.stack()) {
        state.push_back(entry.resume);
        appendScope(vm, vm.program()->routines[entry.owner].locals, state);
    }
    return state;
}

/// Breaks off after each number of statements in turn, and then goes on for a few frames.
void checkAgainstPlainCode(const std::string& source, int mostStatements = 500) {
    const std::shared_ptr<const Program> program = compileOrFail(source);
    REQUIRE(program->inlined != nullptr);
    Console quickStart(program);
    Console plainStart(withoutInlining(*program));
    quickStart.beginFrame({});
    plainStart.beginFrame({});
    for (int statements = 1; statements <= mostStatements; ++statements) {
        INFO("after ", statements);
        Console quick = quickStart;
        Console plain = plainStart;
        for (const int part : {statements, 300}) {
            quick.runFor(part);
            plain.runFor(part);
            REQUIRE(stateOf(quick) == stateOf(plain));
        }
    }
    Machine quick{Console(program)};
    Machine plain{Console(withoutInlining(*program))};
    for (int frame = 0; frame < 4; ++frame) {
        quick.step();
        plain.step();
        REQUIRE(stateOf(quick.console()) == stateOf(plain.console()));
    }
    CHECK(quick.output() == plain.output());
    CHECK(quick.faultReport() == plain.faultReport());
}

bool isInlined(const std::string& source, std::string_view routine) {
    const std::shared_ptr<const Program> program = compileOrFail(source);
    if (program->inlined == nullptr) return false;
    return std::ranges::any_of(
        std::span(program->inlined->sites).subspan(1), [&](const auto& site) {
            return program->routines[program->code[site.call].d].name == routine;
        });
}

TEST_CASE("a small routine is inlined, unless it is recursive or takes a number BYREF") {
    const std::string source = R"(
        DIM x = Small(1) + Deep(2)
        Change x
        FUNCTION Small(n): RETURN n + 1: END FUNCTION
        FUNCTION Deep(n): IF n THEN RETURN Deep(n - 1) + Small(n)
        END FUNCTION
        SUB Change(BYREF n): n = 1: END SUB)";
    CHECK(isInlined(source, "Small"));
    CHECK_FALSE(isInlined(source, "Deep"));
    CHECK_FALSE(isInlined(source, "Change"));
}

TEST_CASE("a program is not inlined if its arguments would make the copy too large") {
    const auto sourceWith = [](int calls) {
        std::string source = "DIM g\nSUB Least: g = MIN(g";
        for (int i = 0; i < 200; ++i) source += ",g";
        source += "): END SUB\n";
        for (int i = 0; i < calls; ++i) source += "Least\n";
        return source;
    };
    CHECK(isInlined(sourceWith(400), "Least"));
    CHECK_FALSE(isInlined(sourceWith(500), "Least"));
}

TEST_CASE("inlined calls, early returns and loops stop at the same statements") {
    checkAgainstPlainCode(R"(
        TYPE Pair: a, b: END TYPE
        DIM n, total, pairs(2) AS Pair
        DO
          INC n
          Empty
          Work pairs(n MOD 3), n
          total += Outer(n) + Outer(Inner(n, 2)) + Named(n) + Unset(n)
          IF IsOdd(n) THEN CONTINUE DO
          Deep 3
        LOOP
        SUB Empty: END SUB
        SUB Work(p AS Pair, count)
          Empty
          IF count MOD 4 = 0 THEN EXIT SUB
          FOR i = 1 TO count MOD 4
            IF i = 2 THEN CONTINUE FOR
            p.a += Inner(i, p.b)
          NEXT
          DO: INC p.b: Empty: LOOP UNTIL IsOdd(p.b)
        END SUB
        FUNCTION Inner(x, y): RETURN (x * 3 + y) MOD 7: END FUNCTION
        FUNCTION Outer(x)
          IF x MOD 3 = 0 THEN RETURN x
          RETURN Inner(x, x)
        END FUNCTION
        FUNCTION Named(x)
          IF IsOdd(x) THEN Named = 2
          Named = Named + 1
        END FUNCTION
        FUNCTION Unset(x): IF IsOdd(x) THEN RETURN 5
        END FUNCTION
        FUNCTION IsOdd(x): RETURN x MOD 2 = 1: END FUNCTION
        SUB Deep(depth)
          IF depth > 0 THEN Deep Inner(0, depth) - 1
          Empty
        END SUB)");
}

TEST_CASE("an inlined routine's parameter keeps the value that it was given") {
    checkAgainstPlainCode(R"(
        TYPE Box: n: END TYPE
        DIM g, total
        DO
          ChangeGlobal g
          g = Doubled(g) MOD 11
          Lend
        LOOP
        SUB ChangeGlobal(old): INC g: total += old: END SUB
        SUB ChangeField(old, own AS Box): INC own.n: total += old: END SUB
        FUNCTION Doubled(x): x *= 2: RETURN x: END FUNCTION
        SUB Count(x): FOR x = x TO 3: INC total: NEXT: END SUB
        SUB Swapped(x, y): SWAP x, y: total += x: END SUB
        SUB Bump(BYREF x): INC x: END SUB
        SUB Bumped(x): Bump x: total += x: END SUB
        SUB Lend
          DIM own AS Box, x = 1, y = 2
          ChangeField own.n, own
          Count x: Swapped x, y: Bumped x
          total += Doubled(y) + x + y
        END SUB)");
}

TEST_CASE("inlined code hands rare and costly work to the VM, and goes on") {
    checkAgainstPlainCode(R"(
        DIM n, total, signed(-2 TO 2), long$ = "0123456789"
        FOR i = 1 TO 6: long$ += long$: NEXT
        DO
          INC n
          total = Root(n) + Signed2(-n MOD 3) + Tail(n) + Measure(n)
          Lengthen n
          Mark n
        LOOP
        FUNCTION Root(x): RETURN x ^ 0.3: END FUNCTION
        FUNCTION Signed2(x): INC signed(x): RETURN signed(x): END FUNCTION
        FUNCTION Tail(x): RETURN Length(long$, x): END FUNCTION
        FUNCTION Length(text$, more): RETURN LEN(text$) + Root(more): END FUNCTION
        FUNCTION Measure(x): RETURN INSTR(long$, "x"): END FUNCTION
        SUB Lengthen(x): DIM both$ = long$ + long$: Mark x: END SUB
        SUB Mark(x): GCOLOR x MOD 16: FILL 0, 0, x MOD 90, 90: END SUB)",
                          1000);
}

TEST_CASE("a frame can end inside an inlined routine") {
    checkAgainstPlainCode(R"(
        DIM n
        DO: Outer n + 1: LOOP
        SUB Outer(x): Pause x: Pause x + 1: n = x: END SUB
        SUB Pause(x): n += x: VSYNC: n -= 1: END SUB)",
                          20);
}

TEST_CASE("a fault in inlined code has its own line, stack and variables") {
    for (const std::string slip :
         {"RETURN 1 / (9 - x)", "RETURN list(x)", "RETURN ASC(MID$(\"12345678\", x))",
          R"(IF x > 8 THEN BLAME "Outer", "Too large.")"}) {
        INFO(slip);
        const std::string source = R"(
            DIM list(8), total
            FOR i = 1 TO 9: total = Outer(i): NEXT
            FUNCTION Outer(x): RETURN Inner(x): END FUNCTION
            FUNCTION Inner(x)
              )" + slip + "\nEND FUNCTION";
        checkAgainstPlainCode(source, 60);
        Machine machine(source);
        machine.step();
        CHECK(machine.console().vm().stack().size() == 2);
    }
}

TEST_CASE("inlined calls count toward the stack's limit") {
    const std::string source = R"(
        DIM depth
        Deep
        SUB Deep: Outer: Deep: END SUB
        SUB Outer: Inner: END SUB
        SUB Inner: INC depth: END SUB)";
    checkAgainstPlainCode(source, 10);
    Machine machine(source);
    machine.finish();
    CHECK(machine.number("depth") == limits::kStackEntries - 2);
}

TEST_CASE("each game plays alike with and without inlining") {
    for (const std::string path : {"basic/arcade.bas", "basic/dash.bas", "basic/labyrinth.bas"}) {
        INFO(path);
        const std::shared_ptr<const Program> program = compileOrFail(readProjectFile(path), path);
        REQUIRE(program->inlined != nullptr);
        const ConsoleOptions options{.stored = {{"autoplay", 1}}};
        Console quick(program, options);
        Console plain(withoutInlining(*program), options);
        for (int frame = 0; frame < 600; ++frame) {
            quick.step({});
            plain.step({});
            REQUIRE(quick.vm().spent() == plain.vm().spent());
        }
        CHECK(stateOf(quick) == stateOf(plain));
        CHECK(quick.video() == plain.video());
    }
}

}  // namespace
}  // namespace nova::test
