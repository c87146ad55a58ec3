#include "console/fixtures.h"

namespace nova::test {
namespace {

TEST_CASE("addresses and words wrap at 16 bits, low byte first") {
    CHECK(printedBy("POKE 65536+2048,7:POKE -1,8:PRINT PEEK(2048);PEEK(65535)") == " 7 8\n");
    CHECK(printedBy("DOKE 65535,$1234:PRINT PEEK(65535);PEEK(0);DEEK(-1)") == " 52 18 4660\n");
    CHECK(printedBy("DOKE 0,32767:DOKE 2,32768:DOKE 4,65537:PRINT DEEK(0);DEEK(2);DEEK(4)") ==
          " 32767-32768 1\n");
}

TEST_CASE("the bit commands change only the mask's bits") {
    CHECK(printedBy("POKE 9,%1100:BITSET 9,%0110:PRINT BIN$(PEEK(9))") == "1110\n");
    CHECK(printedBy("POKE 9,%1100:BITCLR 9,%0110:PRINT BIN$(PEEK(9))") == "1000\n");
    CHECK(printedBy("POKE 9,%1100:BITTGL 9,%0110:PRINT BIN$(PEEK(9))") == "1010\n");
    CHECK(printedBy("POKE 9,%1100:PRINT BITTST(9,%1100);BITTST(9,%0110)") == "-1 0\n");
}

TEST_CASE("WAIT goes on when the bits are as it asks") {
    CHECK(printedBy("WAIT 40968,4:PRINT PEEK(40968):WAIT 40968,4,4:PRINT PEEK(40968)") ==
          " 4\n 8\n");
}

TEST_CASE("the video registers and the commands share one state") {
    const std::string all =
        ":FOR A=40960 TO 40962:PRINT PEEK(A);:NEXT:PRINT PEEK(40967);PEEK(40973)";
    CHECK(printedBy("X=0" + all) == " 0 0 15 0 11\n");
    CHECK(printedBy("MODE 2:COLOR 17,18,19:FONT 9" + all) == " 2 2 1 1 3\n");
    CHECK(printedBy("COLOR 1,2,3:COLOR 4" + all) == " 0 2 4 0 3\n");
    CHECK(after("POKE 40963,2:POKE 40964,3:PRINT \"A\"").row(3) == "  A");
}

TEST_CASE("the frame counter wraps, and cannot be written") {
    CHECK(printedBy("FOR I=1 TO 257:VSYNC:NEXT:POKE 40968,9:PRINT PEEK(40968)") == " 1\n");
}

TEST_CASE("one port prints, and the next takes a key") {
    Machine machine("10 POKE 40974,PEEK(40975):POKE 40974,PEEK(40975):PRINT PEEK(40975)");
    machine.step({.keys = "hi"});
    CHECK(machine.output() == "hi 0\n");
    CHECK(machine.row(0) == "hi 0");
}

TEST_CASE("the text windows cover the first 2000 cells, and RAM lies on either side") {
    const Machine machine = after(
        "SCREEN 1:COLOR 1,6:CLS:POKE 43519,1:POKE 43520,65:"
        "POKE 45519,66:POKE 45520,7:POKE 47519,8:POKE 47520,9");
    CHECK(machine.row(0) == "A");
    CHECK(machine.row(24).ends_with('B'));
    CHECK(machine.number("VPEEK(2,0)") == 0x67);
    CHECK(machine.number("VPEEK(2,1999)") == 0x68);
    CHECK(machine.number("VPEEK(2,2000)") == 0x61);
    CHECK(machine.number("PEEK(43519)+PEEK(47520)") == 10);
}

TEST_CASE("VPOKE and the plane port reach the same memory") {
    CHECK(printedBy("VPOKE 3,63999,5:VPOKE 3,64000,5:VPOKE 9,0,5:"
                    "PRINT VPEEK(3,63999);VPEEK(3,64000);VPEEK(9,0)") == " 5 0 0\n");
    CHECK(printedBy("POKE $A0E0,4:DOKE $A0E1,300:POKE $A0E3,7:POKE $A0E3,8:PRINT VPEEK(4,301):"
                    "DOKE $A0E1,300:PRINT PEEK($A0E3);PEEK($A0E3);PEEK($A0E3)") == " 8\n 0 7 8\n");
}

}  // namespace
}  // namespace nova::test
