#include "lang/fixtures.h"

namespace nova::test {
namespace {

TEST_CASE("an INCLUDE is relative to its own file, and each file runs once, in place") {
    const Compilation result =
        compiled("PRINT 1\nINCLUDE \"lib\\a.bas\"\nINCLUDE \"./b.bas\"\nPRINT 4",
                 {{"lib/a.bas", "INCLUDE \"../b.bas\"\r\nPRINT 3"}, {"b.bas", "PRINT 2"}});
    REQUIRE_MESSAGE(result.program, reportOf(result.diagnostics));
    CHECK(Machine(Console(result.program)).finish() == " 1\n 2\n 3\n 4\n");
}

TEST_CASE("a fault in an included file names that file") {
    const auto headlineWith = [](const std::string& text) {
        return headline(*errorOf("DIM n\nINCLUDE \"a.bas\"", {{"a.bas", text}}));
    };
    CHECK(headlineWith("\nPRINT (") == "a.bas:2:8 Syntax Error in line 2 of a.bas");
    CHECK(headlineWith("\nPRINT 1 / n") == "a.bas:2:9 Divide by zero Error in line 2 of a.bas");
    CHECK(headlineWith("DO") == "a.bas:1:1 Syntax Error in line 1 of a.bas");
}

TEST_CASE("all missing files are listed, so that a host can fetch them") {
    const Compilation result = compiled("INCLUDE \"a.bas\"\nINCLUDE \"lib/b.bas\"");
    CHECK(result.program == nullptr);
    CHECK(result.missingFiles == std::vector<std::string>{"a.bas", "lib/b.bas"});
    CHECK(headline(result.diagnostics.at(0)) == "main.bas:1:9 I/O Error in line 1");
}

TEST_CASE("an INCLUDE that cannot work says why") {
    const Files files = {{"binary", std::string("\x7F"
                                                "ELF\0\0\0\0\0\0",
                                                10)},
                         {"empty", ""}};
    const std::vector<Mistake> mistakes = {
        {"INCLUDE \"x/../main.bas\"", "1:9 Syntax Error in line 1", "would include itself"},
        {"INCLUDE \"binary\"", "1:9 I/O Error in line 1", "is a binary file"},
        {"INCLUDE empty", "1:9 Syntax Error in line 1", "in quotes"},
        {"DO\nINCLUDE \"empty\"\nLOOP", "2:1 Syntax Error in line 2", "inside a block"},
    };
    for (const Mistake& mistake : mistakes) mistake.check(errorOf(mistake.source, files));
    CHECK_FALSE(errorOf("INCLUDE \"empty\"", files));
    CHECK(errorOf("INCLUDE \"a\"", {{"a", "INCLUDE \"b\""}, {"b", "INCLUDE \"a\""}})->file == "b");
}

}  // namespace
}  // namespace nova::test
