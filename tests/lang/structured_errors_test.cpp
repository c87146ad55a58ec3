#include "lang/fixtures.h"

namespace nova::test {
namespace {

/// Each mistake is found before anything runs, and gives one message and no more.
void checkRefused(const std::vector<Mistake>& mistakes) {
    for (const Mistake& mistake : mistakes) {
        const Compilation result = compiled(mistake.source);
        CHECK_MESSAGE(result.program == nullptr, mistake.source);
        CHECK_MESSAGE(result.diagnostics.size() == 1, reportOf(result.diagnostics));
        mistake.check(errorOf(mistake.source));
    }
}

TEST_CASE("blocks must pair up") {
    checkRefused({
        {"IF 1 THEN\nPRINT", "1:1 Syntax Error in line 1", "This IF has no END IF"},
        {"DO\n  FOR i = 1 TO 2\nLOOP", "2:3 Syntax Error in line 2", "This FOR has no NEXT"},
        {"SUB A\nSUB B\nEND SUB", "1:1 Syntax Error in line 1", "This SUB has no END SUB"},
        {"WHILE 1", "1:1 Syntax Error in line 1", "no WEND"},
        {"PRINT\nEND IF", "2:1 Syntax Error in line 2", "no IF open"},
        {"FOR i = 1 TO 2\nNEXT j", "2:6 Syntax Error in line 2", "Expected i"},
        {"FOR i = 1 TO 2\nNEXT i, j", "2:7 Syntax Error in line 2", "no FOR open"},
        {"SELECT CASE 1\nPRINT\nEND SELECT", "2:1 Syntax Error in line 2", "Expected CASE"},
        {"WHILE 1\nEXIT DO\nWEND", "2:1 Syntax Error in line 2", "no DO open"},
        {"SUB A\nEXIT FUNCTION\nEND SUB", "2:1 Syntax Error in line 2", "no FUNCTION open"},
        {"DO\nDATA 1\nLOOP", "2:1 Syntax Error in line 2", "DATA cannot be inside"},
    });
}

TEST_CASE("names must be declared, once") {
    checkRefused({
        {"x = 1\nDIM x", "1:1 Syntax Error in line 1", "x is not declared"},
        {"DIM score\nPRINT socre", "2:7 Syntax Error in line 2", "Did you mean score?"},
        {"FOR i = 1 TO 2: NEXT\nPRINT i", "2:7 Syntax Error in line 2", "ended with its block"},
        {"DIM a\nCONST b = 1\nDIM A", "3:5 Double dimension Error in line 3", "in line 1 of main"},
        {"CONST a = 1\na = 2", "2:1 Syntax Error in line 2", "a is not a variable"},
        {"CONST a = 1 / 0", "1:13 Divide by zero Error in line 1", "divisor is 0"},
        {"DIM a(SQR(-1))", "1:7 Function call Error in line 1", "SQR needs"},
        {"ENUM A\nX\nEND ENUM\nENUM B\nY\nEND ENUM\nPRINT A.Y", "7:9 Syntax Error in line 7",
         "A has no member Y"},
        {"CONST X = 1\nTYPE T\nx\nEND TYPE\nPRINT T.X", "5:9 Syntax Error in line 5",
         "T has no member X"},
        {"DIM n\nDIM a(n)", "2:7 Syntax Error in line 2", "must be a constant"},
        {"DIM a AS Thing", "1:10 Syntax Error in line 1", "Thing is not a type"},
        {"DIM next", "1:5 Syntax Error in line 1", "the keyword NEXT"},
        {"RESTORE Maze", "1:9 Undefined statement Error in line 1", "no label Maze"},
        {"CLS:", "1:1 Syntax Error in line 1", "leave out the colon"},
    });
}

TEST_CASE("types and shapes are checked at load") {
    const std::string point = "TYPE P\nx\nEND TYPE\nDIM p1 AS P, a(3)\n";
    checkRefused({
        {"DIM a\nIF 0 THEN a = \"x\"", "2:15 Type mismatch Error in line 2", "found string"},
        {point + "PRINT p1", "5:7 Type mismatch Error in line 5", "Name one of its fields"},
        {point + "p1.y = 1", "5:4 Syntax Error in line 5", "P has no field y"},
        {point + "p1 = 1", "5:6 Type mismatch Error in line 5", "type P, but found number"},
        {point + "SWAP p1, a", "5:10 Type mismatch Error in line 5", "number(0 TO 3)"},
        {point + "PRINT a", "5:7 Type mismatch Error in line 5", "Give it an index"},
        {point + "a(1, 1) = 0", "5:1 Array bounds Error in line 5", "needs 1 index"},
        {point + "a(4) = 0", "5:3 Array bounds Error in line 5", "must be 0 to 3"},
        {"TYPE P\nx\nX\nEND TYPE", "3:1 Double dimension Error in line 3", "already has a field"},
        {"TYPE P\nself AS P\nEND TYPE", "2:9 Syntax Error in line 2", "declared above"},
    });
}

TEST_CASE("calls are checked at load") {
    const std::string routines = "\nSUB S (a)\nVSYNC\nEND SUB\nFUNCTION F\nEND FUNCTION\n";
    checkRefused({
        {"S 1, 2" + routines, "1:1 Syntax Error in line 1", "takes 1 argument, not 2"},
        {"S \"x\"" + routines, "1:3 Type mismatch Error in line 1", "found string"},
        {"PRINT S(1)" + routines, "1:7 Syntax Error in line 1", "gives no value"},
        {"F" + routines, "1:1 Syntax Error in line 1", "use the value"},
        {"RETURN", "1:1 Syntax Error in line 1", "only inside"},
        {"SUB A\nRETURN 1\nEND SUB", "2:1 Syntax Error in line 2", "Make A a FUNCTION"},
        {"FUNCTION G\n  S 1\nEND FUNCTION" + routines, "2:3 Syntax Error in line 2", "not wait"},
        {"FUNCTION G\nINPUT G\nEND FUNCTION", "2:1 Syntax Error in line 2", "Make G a SUB"},
    });
}

TEST_CASE("habits from other BASICs get a hint") {
    checkRefused({
        {"PRINT\nGOTO Top", "2:1 Syntax Error in line 2", "no line numbers, GOTO or GOSUB"},
        {"DIM count%", "1:10 Syntax Error in line 1", "need no suffix"},
        {"DIM s AS STRING * 8", "1:17 Syntax Error in line 1", "no fixed length"},
        {"SUB A (BYVAL x())\nEND SUB", "1:8 Syntax Error in line 1", "by reference"},
        {"SUB A (x(9))\nEND SUB", "1:8 Syntax Error in line 1", "write x()"},
        {"PRINT SQR", "1:7 Syntax Error in line 1", "Write SQR(x)"},
        {"DIM s$\nMID$(s$, 1) = \"a\"", "2:1 Syntax Error in line 2", "MID$ is built in"},
    });
}

TEST_CASE("every faulty line is reported, not only the first") {
    CHECK(compiled("PRINT (\nPRINT 1\nDIM\nPRINT )").diagnostics.size() == 3);
    CHECK(compiled("a = 1\nPRINT 1\nb = 2").diagnostics.size() == 2);
}

}  // namespace
}  // namespace nova::test
