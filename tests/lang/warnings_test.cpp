#include "lang/fixtures.h"

namespace nova::test {
namespace {

TEST_CASE("the classic traps each earn one warning") {
    const std::vector<Mistake> mistakes = {
        {"10 PRINT SCORE", "1:10 A keyword inside a name in line 10", "the keyword OR"},
        {"10 A=1+BRAND2", "1:8 A keyword inside a name in line 10", "the keyword AND"},
        {"10 PRINT SPIKE", "1:10 A keyword inside a name in line 10", "the keyword PI"},
        {"10 REMAIN=3", "1:4 A keyword inside a name in line 10", "the keyword REM"},
        {"10 LETTERS=3", "1:4 A keyword inside a name in line 10", "the keyword LET"},
        {"10 SPEED=1\n20 SPACE=2:SPACE=3", "2:4 SPACE is the same name as SPEED in line 20",
         "first two characters"},
        {R"(10 AB1$="":AB2$="")", "1:12 AB2$ is the same name as AB1$ in line 10", "first two"},
        {"10 IF 0 THEN 99", "1:14 A missing line is named in line 10", "no line 99"},
        {"10 ON 0 GOSUB 10,99", "1:18 A missing line is named in line 10", "no line 99"},
        {"10 END:RESTORE 5", "1:16 A missing line is named in line 10", "no line 5"},
        {"NewGame:", "1:1 NewGame is a label here, and not the command in line 1", "the colon"},
    };
    for (const Mistake& mistake : mistakes) {
        const Compilation result = compiled(mistake.source);
        REQUIRE_MESSAGE(result.diagnostics.size() == 1, mistake.source);
        CHECK_FALSE(result.hasErrors());
        mistake.check(result.diagnostics.front());
    }
}

TEST_CASE("code that is crunched on purpose earns no warning") {
    for (const std::string line :
         {"FORI=1TO9:NEXTI", "FORI=ATOBSTEPC:NEXT", "IFA=1ANDB=2ORCTHENPRINTA$ELSEB=2",
          "IFA=BTHENC=1:ELSEC=2", "DO:LOOPUNTILX=3", "DOWHILEX=3:LOOP", "ONXGOTO10,10", "LETA=1",
          "DEFFNA(X)=X*PI", "PRINTCHR$(65)TAB(3)", "POKE1,PEEK(1)OR2", "DIMA(3):READA(1):DATA1"}) {
        CHECK_MESSAGE(reportOf(compiled("5 INPUT A,B,C,X,A$\n10 " + line).diagnostics).empty(),
                      line);
    }
}

TEST_CASE("names of different kinds, strings, comments and DATA earn no warning") {
    CHECK(reportOf(compiled("10 ABC=1:ABD$=\"SCORE\":ABE(1)=1:DATA SCORE:REM SCORE").diagnostics)
              .empty());
    CHECK(reportOf(compiled("DIM score, scoreboard").diagnostics).empty());
}

TEST_CASE("errors come before warnings, each in the order of the file") {
    std::string headlines;
    for (const Diagnostic& found : compiled("30 GOTO 9\n20 )\n10 PRINT SCORE\n5 (").diagnostics) {
        headlines += std::to_string(found.line) + (found.severity == Severity::Error ? "E" : "W");
    }
    CHECK(headlines == "2E4E1W3W");
}

}  // namespace
}  // namespace nova::test
