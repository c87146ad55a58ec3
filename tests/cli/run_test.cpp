#include <algorithm>
#include <utility>
#include <vector>

#include "cli/sandbox.h"

namespace nova::test {
namespace {

void checkContains(const std::string& text, const std::string& part) {
    CHECK_MESSAGE(text.find(part) != std::string::npos, part, " is not in ", text);
}

const std::string kCountsFrames = "10 INC N:PRINT N;:VSYNC:GOTO 10";

TEST_CASE_FIXTURE(Sandbox, "END, STOP and the end of input all exit with 0") {
    const Result ended = run(R"(10 PRINT "A";CHR$(13);"B")");
    CHECK(ended.status == 0);
    CHECK(ended.out == "A\rB\n");
    CHECK(ended.error.empty());
    const Result stopped = run("10 STOP");
    CHECK(stopped.status == 0);
    CHECK(stopped.out == "\nBreak in line 10");
    const Result starved = run("10 INPUT A:GOTO 10", "", "1\n");
    CHECK(starved.status == 0);
    CHECK(starved.out == "? 1\n? ");
}

TEST_CASE_FIXTURE(Sandbox, "a BASIC error exits with 1, and has its details on standard error") {
    const Result failed = run("10 PRINT 1\n20 PRINT 1/0", "--frames 9");
    CHECK(failed.status == 1);
    CHECK(failed.out == " 1\n\nDivide by zero Error in line 20");
    checkContains(failed.error, "p.bas:2:11: error: Divide by zero Error in line 20");
    const Result refused = run("PRINT 1\nPRINT x");
    CHECK(refused.status == 1);
    CHECK(refused.out.empty());
    checkContains(refused.error, "p.bas:2:7: error");
}

TEST_CASE_FIXTURE(Sandbox, "a wrong call or an unusable file exits with 2, and says why") {
    write("p.bas", "10 PRINT 1");
    write("binary", std::string(9, '\0'));
    const std::vector<std::pair<std::string, const char*>> calls = {
        {"", "say what to do"},
        {"play p.bas", "no command \"play\""},
        {"run", "needs a program"},
        {"run p.bas p.bas", "takes one program"},
        {"run p.bas --fast", "no option --fast"},
        {"run p.bas --frames", "--frames needs a whole number"},
        {"run p.bas --frames -1", "not \"-1\""},
        {"run p.bas --seed 4294967296", "--seed needs"},
        {"run p.bas --speed slow", "original or full"},
        {"run p.bas --wav --frames 1", "--wav needs a file name"},
        {"run p.bas --trace ./p.bas", "would write over p.bas"},
        {"run p.bas --trace x --wav x", "would write over x"},
        {"run p.bas --screenshot nowhere/x.png", "cannot write nowhere/x.png"},
        {"run p.bas --input absent", "cannot read absent"},
        {"run p.bas --input binary", "binary"},
        {"run p.bas --input p.bas", "p.bas:1:4: error"},
        {"run absent", "cannot read absent"},
        {"run .", "cannot read ."},
        {"run binary", "binary file"},
        {"check binary", "binary file"},
        {"check absent", "cannot read absent"},
        {"check p.bas --frames 1", "takes no options"},
    };
    for (const auto& call : calls) {
        INFO("nova ", call.first);
        const Result result = nova(call.first);
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        checkContains(result.error, call.second);
    }
    CHECK(read("p.bas") == "10 PRINT 1");
}

TEST_CASE_FIXTURE(Sandbox, "--help names every option of run") {
    const Result help = nova("run --help");
    CHECK(help.status == 0);
    for (const char* flag :
         {"--frames", "--seed", "--speed", "--input", "--trace", "--screenshot", "--wav"}) {
        checkContains(help.out, flag);
    }
}

TEST_CASE_FIXTURE(Sandbox, "--frames runs through that frame, even after END") {
    CHECK(run(kCountsFrames, "--frames 3").out == " 1 2 3");
    CHECK(run(kCountsFrames, "--frames=0").out.empty());
    CHECK(run("10 REM @value n: N\n20 N=7", "--frames 3 --trace t").status == 0);
    const std::string trace = read("t");
    CHECK(std::ranges::count(trace, '\n') == 3);
    checkContains(trace.substr(trace.rfind("{\"frame\"")), "\"frame\": 3");
    checkContains(trace, "\"n\": 7");
}

TEST_CASE_FIXTURE(Sandbox, "the seed is 1 unless it is given") {
    const std::string source = "10 PRINT RND(1)";
    CHECK(run(source).out == run(source, "--seed 1").out);
    CHECK(run(source).out != run(source, "--seed 4294967295").out);
}

TEST_CASE_FIXTURE(Sandbox, "a program has no date unless --today gives it a real one") {
    const std::string source = R"(PRINT RECALL$("today"))";
    CHECK(run(source).out == "\n");
    CHECK(run(source, "--today 2028-02-29").out == "2028-02-29\n");
    for (const std::string wrong : {"2027-02-29", "2027-13-01", "2027-1-1", "2027/01/01", "now"})
        checkContains(run(source, "--today " + wrong).error, "--today needs a date");
    checkContains(run(source, "--today 2028-02-29 --load-state s").error, "its own date");
}

TEST_CASE_FIXTURE(Sandbox, "--speed original gives a frame 100 statements") {
    const std::string source = "10 FOR I=1 TO 150:NEXT:PRINT I";
    CHECK(run(source, "--frames 1").out == " 151\n");
    CHECK(run(source, "--frames 1 --speed original").out.empty());
    CHECK(run(source, "--frames 2 --speed original").out == " 151\n");
}

TEST_CASE_FIXTURE(Sandbox, "standard input answers INPUT, with any line end or none") {
    CHECK(run("10 INPUT A$,B:PRINT ASC(A$);B", "", "  é\r\n2").out == "? \x82\n?? 2\n 130 2\n");
}

TEST_CASE_FIXTURE(Sandbox, "an input file plays buttons and keys, ahead of standard input") {
    write("keys", "2 left a\n3 -\n4 swipe up\n");
    CHECK(run("10 PRINT PAD(0);:VSYNC:GOTO 10", "--frames 5 --input keys").out == " 0 18 0 1 0");
    write("keys", "5 type Ada\\n\n");
    CHECK(run("10 INPUT A$:INPUT B$", "--input keys", "Bo\n").out == "? Ada\n? Bo\n");
}

TEST_CASE_FIXTURE(Sandbox, "an INCLUDE is found beside the program, not in the current folder") {
    write("game/main.bas", "INCLUDE \"part.bas\"");
    write("game/part.bas", "PRINT 1");
    write("part.bas", "PRINT 2");
    CHECK(nova("run game/main.bas").out == " 1\n");
}

TEST_CASE_FIXTURE(Sandbox, "run warns of an empty file, and of lines that it left out") {
    checkContains(run("").error, "p.bas is empty");
    CHECK(run("10 PRINT 1").error.empty());
    checkContains(run("A=1\n10 PRINT A").error, "p.bas:1:1: warning");
}

TEST_CASE_FIXTURE(Sandbox, "run gives the warnings of check, and those of commands, once each") {
    const std::string error =
        run("10 SPEED=1:SPACE=2\n20 FOR I=1 TO 3:SPRITE 16,ON:VSYNC:NEXT").error;
    checkContains(error, "p.bas:1:12: warning: SPACE is the same name as SPEED");
    checkContains(error, "p.bas:2:17: warning: SPRITE ignores something in line 20");
    CHECK(error.find("SPACE is") == error.rfind("SPACE is"));
    CHECK(error.find("ignores") == error.rfind("ignores"));
}

TEST_CASE_FIXTURE(Sandbox, "check runs nothing, and fails for an error but not for a warning") {
    const auto check = [this](const std::string& source) {
        write("p.bas", source);
        Result result = nova("check p.bas");
        CHECK(result.out.empty());
        return result;
    };
    const Result clean = check("10 PRINT 1:GOTO 10");
    CHECK(clean.status == 0);
    CHECK(clean.error.empty());
    const Result warned = check("10 GOTO 99");
    CHECK(warned.status == 0);
    checkContains(warned.error, "p.bas:1:9: warning");
    const Result faulty = check("10 END\n20 PRINT (");
    CHECK(faulty.status == 1);
    checkContains(faulty.error, "p.bas:2:11: error");
}

}  // namespace
}  // namespace nova::test
