#include "lang/fixtures.h"

namespace nova::test {
namespace {

using namespace std::string_literals;

std::string replacedAll(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// The ways in which editors and web pages change a file, whatever its form.
std::vector<std::string> savedFormsOf(const std::string& clean) {
    return {
        clean,
        clean.substr(0, clean.size() - 1),
        replacedAll(clean, "\n", "\r\n"),
        replacedAll(clean, "\n", "\r"),
        "\xEF\xBB\xBF" + clean,
        clean + "\x1A",
        clean + "\x1A\x1A\0\0"s,
        "\n \t" + replacedAll(clean, "\n", "  \n\n\t  "),
        replacedAll(replacedAll(clean, "PRINT", "print"), "N=", "n="),
        replacedAll(clean, " ", "\u00A0"),
        replacedAll(replacedAll(replacedAll(clean, " \"", " “"), "\";", "”;"), "-", "−"),
    };
}

const std::string kNumbered = "10 N=5-2\n20 PRINT \"Café au lait\";N\n";
const std::string kPrinted = "Caf\x82 au lait 3\n";

TEST_CASE("a file of either form runs the same however it was saved") {
    for (const std::string& clean : {kNumbered, "DIM N=5-2\nPRINT \"Café au lait\";N\n"s}) {
        for (const std::string& saved : savedFormsOf(clean)) {
            INFO(saved);
            CHECK(reportOf(compiled(saved).diagnostics).empty());
            CHECK(outputOf(saved) == kPrinted);
        }
    }
}

TEST_CASE("what surrounds a numbered listing is passed over") {
    for (const std::string& saved :
         {"Coffee\n" + kNumbered, "COFFEE\nby me, 1984\n------\n\n" + kNumbered, kNumbered + "run",
          "NEW\n" + kNumbered + "RUN\nReady\n", "```basic\n" + kNumbered + "```\n",
          "REM 3D MAZE\n" + kNumbered, "2048\n" + kNumbered}) {
        INFO(saved);
        CHECK(reportOf(compiled(saved).diagnostics).empty());
        CHECK(outputOf(saved) == kPrinted);
    }
}

TEST_CASE("curly quotes inside a string do not end it") {
    CHECK(outputOf("10 PRINT \"a “b” c’s\"") == "a 'b' c's\n");
}

TEST_CASE("an ambiguous line gets a message with its place and cause") {
    const std::vector<Mistake> mistakes = {
        {kNumbered + "\"wrapped\"\n30 END", "3:1 This line has no number", "wrapped"},
        {"N=1\n" + kNumbered, "1:1 This line has no number, so it is taken as a title", "Give it"},
        {kNumbered + "10 N=2", "3:1 This line number is used twice", "replaces the earlier"},
        {"3D MAZE\n" + kNumbered, "1:2 Syntax Error in line 3", "If this line is a title"},
        {"15 PUZZLE\n" + kNumbered, "1:4 Syntax Error in line 15", "If this line is a title"},
        {"10 CLS\nCLS\nCLS\n", "1:1 Syntax Error in line 1", "Most lines here have no number"},
    };
    for (const Mistake& mistake : mistakes)
        mistake.check(compiled(mistake.source).diagnostics.at(0));
}

TEST_CASE("only the first line is suspected of being a title, and only if it could be one") {
    CHECK(errorOf(kNumbered + "3D MAZE")->hint.find("title") == std::string::npos);
    CHECK(errorOf("5 A=(\n" + kNumbered)->hint.find("title") == std::string::npos);
}

TEST_CASE("a binary file is refused as one, but a control code in a string is not") {
    for (const std::string& bytes : {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s, repeated("\x01\x02z", 9)}) {
        const Compilation result = compiled(bytes);
        CHECK(result.isUnreadable);
        CHECK(result.diagnostics.at(0).hint.starts_with("main.bas is a binary file"));
    }
    CHECK(outputOf("10 PRINT LEN(\"\x07\x1B\")") == " 2\n");
}

TEST_CASE("text that is not UTF-8 is refused, with its line") {
    const Compilation result = compiled("10 REM\n20 PRINT \"Caf\xE9\"");
    CHECK(result.isUnreadable);
    CHECK(result.diagnostics.at(0).hint ==
          "main.bas has a byte in line 2 that is not UTF-8. Save it as UTF-8.");
}

TEST_CASE("an empty file is a program that does nothing") {
    Machine machine("");
    CHECK(machine.finish().empty());
    CHECK(machine.console().status() == Console::Status::Ended);
}

}  // namespace
}  // namespace nova::test
