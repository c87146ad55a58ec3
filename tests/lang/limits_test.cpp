#include "lang/limits.h"

#include "lang/fixtures.h"

namespace nova::test {
namespace {

using std::to_string;

/// The program that `programOf` makes for `limit` runs, and the one for one more is refused.
void checkEdge(std::size_t limit, const std::string& message, const auto& programOf) {
    const std::optional<Diagnostic> within = errorOf(programOf(limit));
    CHECK_MESSAGE(!within, (within ? headline(*within) : ""));
    const std::optional<Diagnostic> beyond = errorOf(programOf(limit + 1));
    REQUIRE(beyond);
    CHECK(beyond->message.substr(0, message.size()) == message);
    CHECK_FALSE(beyond->hint.empty());
}

TEST_CASE("the size of the source is limited, over all its files") {
    const auto remarks = [](std::size_t bytes) {
        return repeated("'" + std::string(1022, 'x') + "\n", 1 + (bytes / 1024)).substr(0, bytes);
    };
    checkEdge(limits::kSourceBytes, "This file cannot be read", remarks);
    const std::string source = "INCLUDE \"a\"";
    CHECK(errorOf(source, {{"a", remarks(limits::kSourceBytes + 1 - source.size())}})->message ==
          "Out of memory Error in line 1");
}

TEST_CASE("the depth of a TYPE is limited") {
    checkEdge(limits::kBlockDepth, "Out of memory", [](std::size_t depth) {
        std::string source = "TYPE T1: x: END TYPE\n";
        for (std::size_t i = 2; i <= depth; ++i) {
            source += "TYPE T" + to_string(i) + (i % 2 == 0 ? ": x" : ": x(0)") + " AS T" +
                      to_string(i - 1) + ": END TYPE\n";
        }
        return source;
    });
}

TEST_CASE("the number of files is limited") {
    const auto errorWith = [](std::size_t count) {
        Files files;
        for (std::size_t i = 2; i <= count; ++i) {
            files[to_string(i)] = i < count ? "INCLUDE \"" + to_string(i + 1) + "\"" : "";
        }
        return errorOf("INCLUDE \"2\"", files);
    };
    CHECK_FALSE(errorWith(limits::kSourceFiles));
    CHECK(errorWith(limits::kSourceFiles + 1)->hint ==
          "A program may have 4 MB of source in 256 files.");
}

TEST_CASE("a line's length and number are limited") {
    for (const std::string start : {"10 REM", "REM "}) {
        checkEdge(limits::kLineBytes, "This line is too long",
                  [&](std::size_t n) { return start + std::string(n - start.size(), 'x'); });
    }
    checkEdge(limits::kLineTokens, "Out of memory",
              [](std::size_t n) { return "PRINT _\n" + repeated("; _\n", n - 1); });
    checkEdge(limits::kLastLineNumber, "Syntax",
              [](std::size_t n) { return to_string(n) + " END"; });
    checkEdge(limits::kLastLineNumber, "Syntax",
              [](std::size_t n) { return "1 GOTO " + to_string(n) + "\n63999 END"; });
}

TEST_CASE("the words, numbers, symbols and DATA items of a program are limited") {
    // Each line counts for 1,000: DATA, and its items.
    checkEdge(limits::kProgramTokens, "Out of memory", [](std::size_t n) {
        return repeated("DATA " + std::string(998, ',') + "\n", n / 1000) + repeated(":", n % 1000);
    });
    checkEdge(limits::kProgramTokens, "Out of memory", [](std::size_t n) {
        std::string source = "0 END" + repeated(":", 999 + (n % 1000)) + "\n";
        for (std::size_t line = 1; line < n / 1000; ++line)
            source += to_string(line) + " " + repeated(":", 1000) + "\n";
        return source;
    });
}

TEST_CASE("a TYPE's fields are limited") {
    checkEdge(limits::kFields, "Out of memory", [](std::size_t n) {
        std::string fields;
        for (std::size_t i = 0; i < n; ++i) fields += "f" + to_string(i) + "\n";
        return "TYPE T\n" + fields + "END TYPE";
    });
}

TEST_CASE("an expression's depth is limited, however it comes about") {
    const auto checkNesting = [](const std::string& before, const std::string& after) {
        for (const std::string start : {"10 PRINT ", "DIM A(1), X\nPRINT "}) {
            checkEdge(limits::kExpressionDepth, "Out of memory", [&](std::size_t n) {
                return start + repeated(before, n - 1) + "X" + repeated(after, n - 1);
            });
        }
    };
    checkNesting("(", ")");
    checkNesting("A(", ")");
    checkNesting("NOT ", "");
    checkNesting("", "+X");
}

TEST_CASE("the depth of blocks is limited") {
    checkEdge(limits::kBlockDepth, "Out of memory",
              [](std::size_t n) { return repeated("DO\n", n) + "END\n" + repeated("LOOP\n", n); });
    checkEdge(limits::kBlockDepth, "Out of memory",
              [](std::size_t n) { return repeated("IF 1 THEN ", n) + "END"; });
}

TEST_CASE("errors and warnings are each cut off at the limit") {
    const auto countWith = [](std::size_t lines) {
        std::string source;
        for (std::size_t i = 1; i <= lines; ++i) source += to_string(i) + " GOTO 0:)\n";
        return compiled(source).diagnostics.size();
    };
    CHECK(countWith(limits::kDiagnostics - 1) == 2 * (limits::kDiagnostics - 1));
    CHECK(countWith(limits::kDiagnostics + 1) == 2 * limits::kDiagnostics);
}

TEST_CASE("a string's length is limited, wherever it comes from") {
    const auto checkText = [](const std::string& before, const std::string& after,
                              std::size_t added) {
        checkEdge(limits::kStringBytes, "String too long",
                  [&](std::size_t n) { return before + std::string(n - added, 'X') + after; });
    };
    checkText("10 A$=\"", "\"", 0);
    checkText(R"(10 A$="X"+")", "\"", 1);
    checkText("10 A$=\"", R"(":A$=A$+"X")", 1);
    checkText("10 READ A$:DATA ", "", 0);
}

TEST_CASE("open calls and loops share one limit") {
    checkEdge(limits::kStackEntries, "Out of memory", [](std::size_t n) {
        return "1 FOR I=1 TO 1:DO\n2 INC N:IF N<=" + to_string(n - 2) + " THEN GOSUB 2";
    });
    checkEdge(limits::kStackEntries, "Out of memory", [](std::size_t n) {
        return "S " + to_string(n) + "\nSUB S (n)\nIF n > 1 THEN S n - 1\nEND SUB";
    });
}

TEST_CASE("an array's index and dimensions are limited") {
    checkEdge(limits::kLastIndex, "Function call",
              [](std::size_t n) { return "10 DIM A(" + to_string(n) + ")"; });
    for (const std::string start : {"10 DIM A(1", "DIM A(1"}) {
        checkEdge(limits::kDimensions, "Out of memory",
                  [&](std::size_t n) { return start + repeated(",1", n - 1) + ")"; });
    }
}

TEST_CASE("numbers and strings are each limited, over all arrays") {
    for (const std::string form : {"10 ", ""}) {
        checkEdge(limits::kNumberCells, "Out of memory", [&](std::size_t n) {
            return form + "DIM A(1023,1022),B(" + to_string(n - (1024 * 1023) - 1) + ")";
        });
        checkEdge(limits::kStringCells, "Out of memory", [&](std::size_t n) {
            return form + "DIM A$(255,254),B$(" + to_string(n - (256 * 255) - 1) + ")";
        });
        CHECK(errorOf(form + "DIM A(32767,32767,32767,32767,32767)")->hint ==
              "A program has room for 1048576 numbers and 65536 strings.");
    }
}

TEST_CASE("the locals of a routine that calls itself are limited too") {
    checkEdge(11, "Out of memory", [](std::size_t depth) {
        return "S " + to_string(depth) +
               "\nSUB S (n)\nDIM a(99999)\nIF n > 1 THEN S n - 1\nEND SUB";
    });
}

TEST_CASE("a query gets a limited number of statements") {
    const auto isAnswered = [](int statements) {
        auto program = std::make_shared<Program>(
            *compileOrFail("FUNCTION Spin (n)\nFOR i = 1 TO n: NEXT\nEND FUNCTION"));
        const Query query = appendQuery(*program, "Spin(" + to_string(statements) + ")", {});
        return std::holds_alternative<float>(Console(program).evaluate(query));
    };
    CHECK(isAnswered(limits::kQueryBudget - 10));
    CHECK_FALSE(isAnswered(limits::kQueryBudget));
}

}  // namespace
}  // namespace nova::test
