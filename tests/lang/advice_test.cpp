// Each message must lead to the cause of the slip.

#include "lang/fixtures.h"

namespace nova::test {
namespace {

struct Slip {
    std::string source;
    std::string place;  // "line:column"
    std::string partOfHint;

    void check(const std::optional<Diagnostic>& found) const {
        INFO(source);
        REQUIRE(found.has_value());
        CHECK(std::to_string(found->line) + ":" + std::to_string(found->column) == place);
        CHECK_MESSAGE(found->hint.find(partOfHint) != std::string::npos, found->hint);
    }
};

void checkErrors(const std::vector<Slip>& slips) {
    for (const Slip& slip : slips) slip.check(errorOf(slip.source));
}

void checkWarnings(const std::vector<Slip>& slips) {
    for (const Slip& slip : slips) {
        const Compilation result = compiled(slip.source);
        REQUIRE_MESSAGE(result.diagnostics.size() == 1, slip.source, reportOf(result.diagnostics));
        CHECK_FALSE(result.hasErrors());
        slip.check(result.diagnostics.front());
    }
}

TEST_CASE("another language's symbols lead to this one's") {
    checkErrors({
        {"DIM x\nIF x != 1 THEN END", "2:6", "<>"},
        {"DIM x\nIF x!=1 THEN END", "2:5", "<>"},
        {"10 IF X!=1 THEN END", "1:8", "<>"},
        {"DIM x\nIF x == 1 THEN END", "2:7", "One ="},
        {"DIM x\nIF x > 1 && x < 5 THEN END", "2:10", "Write AND"},
        {"DIM x\nIF x > 1 || x < 5 THEN END", "2:10", "Write OR"},
        {"DIM x\nIF !x THEN END", "2:4", "Write NOT"},
        {"DIM x\nx++", "2:4", "INC x"},
        {"DIM x\nx := 1", "2:4", "= alone"},
        {"10 X+=1", "1:5", "X=X+1"},
        {"PRINT 7 % 2", "1:9", "MOD"},
        {"PRINT 2 ** 3", "1:10", "^"},
        {R"(PRINT "a" & "b")", "1:11", "Join strings with +"},
        {"DIM a(3)\na[1] = 2", "2:2", "round brackets"},
        {"DIM x = 1;", "1:10", "no semicolon"},
        {"// a note", "1:1", "' or REM"},
        {"10 ' a note", "1:4", "REM"},
        {"DIM a$ = 'hi'", "1:9", "double quotes"},
        {"DIM x\nWHILE x < 3 {\nWEND", "2:13", "A block ends with a word"},
        {"DIM n% = 1", "1:6", "AS INTEGER"},
        {"DIM x = 1,000", "1:11", "no commas"},
        {"DIM x = 2\nx = 3x", "2:6", "Write * to multiply"},
    });
}

TEST_CASE("another language's words lead to this one's") {
    checkErrors({
        {"PSET (1,2),3", "1:8", "PLOT"},
        {"10 PSET (1,2),3", "1:4", "PLOT"},
        {"PLAY \"CDE\"", "1:1", "MUSIC"},
        {"10 PLAY \"CDE\"", "1:4", "MUSIC"},
        {"CIRCLE (9, 9), 5", "1:10", "Write CIRCLE x, y, radius"},
        {"10 LINE (0,0)-(9,9)", "1:11", "Write LINE x0, y0, x1, y1"},
        {"10 SLEEP 1", "1:4", "VSYNC"},
        {"10 WHILE X<3", "1:4", "DO WHILE"},
        {"IF 1 THEN\nELIF 2 THEN\nEND IF", "2:8", "ELSEIF"},
        {"DO\nBREAK\nLOOP", "2:1", "EXIT DO"},
        {"var x = 1", "1:1", "DIM"},
        {"PRINT ROUND(1.5)", "1:7", "INT(x+.5)"},
        {"FOR i = 9 DOWNTO 1\nNEXT", "1:11", "STEP -1"},
        {"DIM n$ = INPUT(\"Name\")", "1:10", "INPUT is a statement"},
        {"10 SAVE \"x\"", "1:4", "My programs"},
        {"10 LOAD \"x\"", "1:4", "Download"},
    });
}

TEST_CASE("a misspelt word leads to the one that was meant") {
    checkErrors({
        {"10 pirnt \"x\"", "1:4", "Did you mean PRINT?"},
        {"10 A=1:imput A", "1:8", "Did you mean INPUT?"},
        {"10 GOSBU 10", "1:4", "Did you mean GOSUB?"},
        {"pirnt \"x\"", "1:1", "Did you mean PRINT?"},
        {"pirnt \"x\"; 1", "1:10", "Did you mean PRINT?"},
        {"PRINT SQRT(2)", "1:7", "Did you mean SQR?"},
        {"DIM next", "1:5", "choose another"},
    });
}

TEST_CASE("a slip in a block or a value is shown where it is") {
    checkErrors({
        {"IF 1 THEN\nELSE IF 2 THEN\nELSE\nEND IF", "2:1", "ELSEIF"},
        {"IF 1 THEN\n IF 2 THEN\n ELSE IF 3 THEN\n END IF\nEND IF", "3:2", "ELSEIF"},
        {"FOR i = 1 TO 2\nEND FOR", "2:1", "ends with NEXT"},
        {"ENDIF", "1:1", "no IF open"},
        {"CONTINUE", "1:1", "no loop open"},
        {"CONST A = 8 +  ' note", "1:14", "A value is missing after \"+\""},
        {"CONST A = 8 +  REM note", "1:14", "A value is missing"},
        {"DIM score\nPRINT \"Score: \" + score", "2:17", "STR$"},
        {"DIM name\nname = \"Ada\"", "2:8", "ends in $"},
        {"DIM a(1) = {1, 2, 3}", "1:19", "room for 2"},
        {"DIM a(1, 1) = {{1}, 2}", "1:21", "Each row"},
        {"DIM a = {1}", "1:10", "Only an array or a record"},
        {"DIM a()", "1:5", "needs bounds"},
        {"S 1\nSUB S(BYREF n)\nEND SUB", "1:3", "needs a variable"},
        {"DIM k AS LONG\nS k\nSUB S(BYREF n)\nEND SUB", "2:3", "number, but found integer"},
        {"DIM k$(1)\nS k$\nSUB S(list())\nEND SUB", "2:3", "number()"},
        {"DIM k(1, 1)\nS k\nSUB S(list())\nPRINT list(1)\nEND SUB", "4:7", "2 dimensions"},
        {"DIM k(1)\nS k\nSUB S(list())\nPRINT list(2)\nEND SUB", "4:7", "must be 0 to 1"},
        {"SUB S(BYREF n)\nFOR n = 1 TO 2: NEXT\nEND SUB", "2:5", "cannot count"},
    });
}

TEST_CASE("an endless loop in a FUNCTION is shown at the loop, wherever its time runs out") {
    const std::string source =
        "PRINT F()\nFUNCTION F()\nFOR i = 1 TO 9: NEXT\nDO\nWork\nLOOP\nEND FUNCTION\n"
        "SUB Work\nFOR i = 1 TO 500: NEXT\nEND SUB";
    Mistake{source, "6:1 Endless loop Error in line 6", "way out"}.check(errorOf(source));
}

TEST_CASE("a slip that runs earns a warning") {
    checkWarnings({
        {"FOR i = 10 TO 1: NEXT", "1:15", "STEP -1"},
        {"DIM x\nIF 1 < x < 9 THEN END", "2:10", "a < x AND x < b"},
        {"DIM x\nIF x = 1 OR 2 THEN END", "2:13", "x = 1 OR x = 2"},
        {"PRINT 'hello'", "1:6", "double quotes"},
        {"10 PRINT HELLO", "1:10", "quotes"},
        {"10 A=B(1)", "1:6", "always 0"},
        {"10 PRINT SQRT(2)", "1:10", "Did you mean SQR?"},
        {"SUB S(n)\nn = n - 1\nEND SUB", "2:1", "BYREF n"},
        {"SUB S(n$)\nPRINT n$\nINPUT n$\nEND SUB", "3:7", "BYREF n$"},
        {"SUB S(n AS LONG)\nFOR i = 1 TO 3: INC n: NEXT\nEND SUB", "2:21", "BYREF n"},
    });
}

TEST_CASE("what only looks like a slip earns none") {
    for (const std::string source :
         {"SUB S(n)\nn = n - 1\nPRINT n\nEND SUB", "SUB S(n)\nWHILE n > 0: DEC n: WEND\nEND SUB",
          "SUB S(n)\nFOR n = 1 TO 2: NEXT\nEND SUB", "SUB S(BYREF n)\nn = 1\nEND SUB",
          "SUB S(n)\nn = 1: T n\nEND SUB\nSUB T(BYREF n)\nEND SUB", "PRINT (1 < 2) < 3",
          "PRINT ' the player's turn", "10 PRINT A:A=1:SWAP B,C:PRINT B;C;RND;TIMER;INKEY$",
          "IF 1 THEN\nELSE IF 2 THEN\nEND IF\nEND IF"}) {
        CHECK_MESSAGE(reportOf(compiled(source).diagnostics).empty(), source);
    }
}

}  // namespace
}  // namespace nova::test
