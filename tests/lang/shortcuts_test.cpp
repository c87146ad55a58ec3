#include "console/save/save.h"
#include "lang/fixtures.h"

namespace nova::test {
namespace {

struct Kernel {
    std::string name;
    int checksum;  // after two rounds
};

std::vector<Kernel> kernels() {
    return {{"sieve", 4113},  {"float", 6857},   {"gosub", 410699},
            {"flood", 61316}, {"strings", 2159}, {"ghosts", 31896}};
}

std::string twoRoundsOf(const std::string& form, const Kernel& kernel) {
    std::string source = readProjectFile("bench/kernels/" + form + "/" + kernel.name + ".bas");
    const std::size_t count =
        source.find('=', source.find(form == "numbered" ? "RP" : "ROUNDS")) + 1;
    return source.replace(count, source.find('\n', count) - count, "2");
}

/// Single statements take no shortcut.
void checkAgainstSingleStatements(Console quick, int frames) {
    Console careful = quick;
    for (int frame = 0; frame < frames; ++frame) {
        const Input input{.padButtons = frame % 100 == 50 ? button::kStart : button::kLeft};
        quick.step(input);
        careful.beginFrame(input);
        while (careful.vm().canRun()) careful.runStatement();
        careful.finishFrame();
        REQUIRE(quick.vm().spent() == careful.vm().spent());
    }
    CHECK(save::writeSave(quick) == save::writeSave(careful));
}

TEST_CASE("the speed kernels give their checksums, with shortcuts and without") {
    for (const std::string form : {"numbered", "structured"}) {
        for (const Kernel& kernel : kernels()) {
            INFO(form, " ", kernel.name);
            const std::string source = twoRoundsOf(form, kernel);
            CHECK(outputOf(source) == " " + std::to_string(kernel.checksum) + "\n");
            checkAgainstSingleStatements(Console(compileOrFail(source)), 5);
        }
    }
}

TEST_CASE("the games play the same with shortcuts and without") {
    for (const std::string game : {"arcade", "dash", "labyrinth", "pacman"}) {
        INFO(game);
        checkAgainstSingleStatements(Machine::fromFile("basic/" + game + ".bas").console(), 700);
    }
}

TEST_CASE("a fault half way through a shortcut leaves the steps before it done") {
    Machine machine("10 DIM A(3):A(1)=7:I=1:J=4\n20 X=A(I):Y=A(J)");
    machine.finish();
    CHECK(machine.faultReport().find("The index is 4") != std::string::npos);
    CHECK(machine.number("X") == 7);
}

TEST_CASE("calls that the quick loop has made are on the stack when it stops") {
    constexpr std::size_t kDepth = 100;  // more than it keeps to itself
    for (const std::string last : {"VSYNC", "STOP", "PRINT 1 / x"}) {
        INFO(last);
        std::string source = "DIM x\nS1\n";
        for (std::size_t depth = 1; depth <= kDepth; ++depth) {
            const std::string body = depth < kDepth ? "S" + std::to_string(depth + 1) : last;
            source += "SUB S" + std::to_string(depth) + "\n" + body + "\nEND SUB\n";
        }
        Console console(compileOrFail(source));
        console.step();
        CHECK(console.vm().stack().size() == kDepth);
    }
}

TEST_CASE("a jump into a run of instructions does not use a stale result") {
    CHECK(outputOf("10 A=5:B=2*A:GOTO 30\n20 A=A+1\n30 C=A+1:PRINT C:IF C<7 THEN 20") ==
          " 6\n 7\n");
}

void checkElementAt(const std::string& index, const std::string& element) {
    INFO(index);
    const std::string start = "DIM a(-3 TO 2), i\nFOR k = -3 TO 2: a(k) = 10 * k: NEXT\n";
    CHECK(outputOf(start + "i = " + index + "\nPRINT a(i)") == element + "\n");
    CHECK(outputOf(start + "PRINT a(" + index + ")") == element + "\n");
}

void checkOutOfBounds(const std::string& bounds, const std::string& index) {
    INFO(bounds, " at ", index);
    const auto error = errorOf("DIM a(" + bounds + "), i = " + index + "\na(i) = 1");
    CHECK((error ? error->hint : "").starts_with("The index is"));
}

TEST_CASE("an index with a sign or a fraction finds the same element as a constant does") {
    checkElementAt("-3", "-30");
    checkElementAt("-2.5", "-30");
    checkElementAt("-.5", "-10");
    checkElementAt("-1 * 0", " 0");
    checkElementAt(".99999994", " 0");
    checkElementAt("2.9", " 20");
    for (const char* bounds : {"-3 TO 2", "-5 TO -4", "1 TO 2"}) {
        for (const char* index : {"-5.5", "3", "1E30", "-1E30"}) checkOutOfBounds(bounds, index);
    }
}

}  // namespace
}  // namespace nova::test
