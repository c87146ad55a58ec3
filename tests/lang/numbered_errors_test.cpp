#include "lang/fixtures.h"

namespace nova::test {
namespace {

TEST_CASE("each classic error names its place and gives a hint") {
    const std::vector<Mistake> mistakes = {
        {"10 REM\n20 NEXT I", "2:4 NEXT without FOR Error in line 20", "No such FOR"},
        {"10 FOR I=1 TO 2:GOSUB 20\n20 NEXT", "2:4 NEXT without FOR Error in line 20", "GOSUB"},
        {"10 PRINT (1", "1:12 Syntax Error in line 10", "Expected \")\""},
        {"10 A=1==1", "1:8 Syntax Error in line 10", "Expected a value"},
        {"10 PRNT \"A\"", "1:4 Syntax Error in line 10", "There is no command PRNT."},
        {"10 LSIT", "1:4 Syntax Error in line 10", "There is no command LSIT."},
        {"10 A+1", "1:5 Syntax Error in line 10", "Expected \"=\""},
        {"10 HELP", "1:4 Unsupported HELP Error in line 10", "LIST shows"},
        {"10 COLOR", "1:4 Syntax Error in line 10", "Write COLOR "},
        {"10 SCORE=1", "1:4 Syntax Error in line 10", "SCORE contains the keyword OR"},
        {"10 PRINT TOTAL", "1:10 Syntax Error in line 10", "TOTAL contains the keyword TO"},
        {"10 READ A\n20 DATA  X", "2:10 Syntax Error in line 20", "the READ in line 10"},
        {"10 READ A$\n20 DATA \"A\"B", "2:9 Syntax Error in line 20", "closing quote"},
        {"10 DO WHILE 0", "1:4 Syntax Error in line 10", "No LOOP follows"},
        {"10 A=1:RETURN", "1:8 RETURN without GOSUB Error in line 10", "An END before it"},
        {"10 DATA 1:READ A,B", "1:18 Out of DATA Error in line 10", "RESTORE"},
        {"10 A=-1:B=SQR(A)", "1:11 Function call Error in line 10", "SQR needs"},
        {"10 A$=CHR$(256)", "1:7 Function call Error in line 10", "0 to 255, not 256"},
        {"10 A=$FF00 AND 1", "1:12 Function call Error in line 10", "-32768 to 32767, not 65280"},
        {"10 A=(-8)^.5", "1:10 Function call Error in line 10", "whole power"},
        {"10 ON 256 GOTO 10", "1:7 Function call Error in line 10", "not 256"},
        {"10 PRINT 1;TAB(256)", "1:16 Function call Error in line 10", "not 256"},
        {"10 A(-1)=0", "1:4 Function call Error in line 10", "0 to 32767, not -1"},
        {"10 A=1E38:A=A*2", "1:14 Overflow Error in line 10", "1.7E+38"},
        {"10 A=2E38", "1:6 Overflow Error in line 10", "1.7E+38"},
        {"10 A=EXP(89)", "1:6 Overflow Error in line 10", "1.7E+38"},
        {"10 GOSUB 10", "1:4 Out of memory Error in line 10", "call itself"},
        {"10 GOTO 99", "1:9 Undefined statement Error in line 10", "no line 99"},
        {"10 RESTORE 99", "1:12 Undefined statement Error in line 10", "no line 99"},
        {"10 PRINT A(11)", "1:10 Array bounds Error in line 10", "is 11, but it must be 0 to 10"},
        {"10 DIM A(2,2):A(1)=0", "1:15 Array bounds Error in line 10", "2 dimensions"},
        {"10 A(1)=0:DIM A(5)", "1:15 Double dimension Error in line 10", "used without one"},
        {"10 PRINT 1/A", "1:11 Divide by zero Error in line 10", "divisor"},
        {"10 A=\"X\"", "1:6 Type mismatch Error in line 10", "number, but found string"},
        {"10 A=LEN(1)", "1:6 Type mismatch Error in line 10", "Write LEN(s$)"},
        {"10 A$=A$+\"X\":GOTO 10", "1:9 String too long Error in line 10", "255"},
        {"10 CONT", "1:4 Can't continue Error in line 10", "after STOP"},
        {"10 A=FNB(1)", "1:8 Undefined function Error in line 10", "DEF must run"},
        {"10 DO:FOR I=1 TO 2:LOOP", "1:20 LOOP without DO Error in line 10", "FOR"},
        {"10 SYS 1", "1:4 Unsupported SYS Error in line 10", "machine code"},
        {"10 A=USR(1)", "1:6 Unsupported USR Error in line 10", "machine code"},
        {"10 ON IRQ 10", "1:7 Unsupported ON IRQ Error in line 10", "machine code"},
    };
    for (const Mistake& mistake : mistakes) mistake.check(errorOf(mistake.source));
}

TEST_CASE("INPUT and DEF are illegal at the prompt alone") {
    for (const std::string statement : {"INPUT A", "DEF FNA(X)=1"}) {
        Machine machine{Console()};
        machine.step({.keys = statement + key::kEnter});
        machine.step();
        REQUIRE(machine.console().fault());
        CHECK(machine.console().fault()->message == "Illegal direct Error");
        CHECK_FALSE(errorOf("10 " + statement));
    }
}

TEST_CASE("a fault in a DEF FN has the caller's number but points into the body") {
    Mistake{"10 DEF FNA(X)=1/X\n20 PRINT FNA(0)", "1:16 Divide by zero Error in line 20", "divisor"}
        .check(errorOf("10 DEF FNA(X)=1/X\n20 PRINT FNA(0)"));
}

TEST_CASE("a fault is reported at load, but stops the program only when reached") {
    const std::string source = "10 PRINT 1:IF A THEN )(\n20 PRINT 2;)";
    CHECK(compiled(source).diagnostics.size() == 2);
    CHECK(outputOf(source) == " 1\n 2\nSyntax Error in line 20");
}

TEST_CASE("a report puts its caret under the column, which counts characters of the file's line") {
    CHECK(errorOf("A title\n\n  20\tA$=\"é│\"+1")->report() ==
          "main.bas:3:13: error: Type mismatch Error in line 20\n"
          "      20 A$=\"é│\"+1\n"
          "                ^\n"
          "    Expected the type string, but found number. STR$ turns a number into a string.\n");
}

TEST_CASE("a report sends none of the source's control codes to the terminal") {
    CHECK(errorOf("10 A=\"\x1B[2J\"")->report().find("A=\" [2J\"") != std::string::npos);
}

}  // namespace
}  // namespace nova::test
