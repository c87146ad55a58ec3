// That BASIC's commands reach the video device. tests/video has the device's own behaviour.

#include "console/fixtures.h"

namespace nova::test {
namespace {

/// The top left corner of the bitmap, with a / after each row.
std::string drawnBy(const std::string& line) {
    const Machine machine = after(line);
    std::string art;
    for (std::size_t y = 0; y < 5; ++y) {
        for (std::size_t x = 0; x < 5; ++x) {
            art += ".123456789ABCDEF"[machine.console().video().vpeek(3, (y * 320) + x)];
        }
        art += '/';
    }
    return art;
}

constexpr const char* kTwoBlocks = R"(FOR R=0 TO 15:SPRITEDATA 0,R,"1111111111111111":NEXT:)"
                                   "SPRITESHAPE 9,0:SPRITE 0,ON:SPRITE 9,ON:";

TEST_CASE("the drawing commands draw in the pen") {
    CHECK(drawnBy("PLOT 1.9,0:GCOLOR 18:PLOT 0,1") == ".1.../2..../...../...../...../");
    CHECK(drawnBy("LINE 0,0,4,2") == "1..../.11../...11/...../...../");
    CHECK(drawnBy("RECT 3,2,0,0") == "1111./1..1./1111./...../...../");
    CHECK(drawnBy("FILL 3,2,1,1:UNPLOT 2,1") == "...../.1.1./.111./...../...../");
    CHECK(drawnBy("CIRCLE 2,2,2:GCOLOR 7:PAINT 2,2") == ".111./17771/17771/17771/.111./");
    CHECK(drawnBy("CIRCLE 2,2,2,1") == "...../.111./1...1/.111./...../");
    CHECK(drawnBy("FILL 0,0,9,9:GCLS:PLOT 320,0:PLOT 0,256") == "...../...../...../...../...../");
    CHECK(drawnBy("GTEXT 2,1,0,1,CHR$(219)") == "...../..111/..111/..111/..111/");
    CHECK(drawnBy("REVERSE 3,4:GTEXT 3,3,0,2,\" \"") == "...../...../...../...44/...44/");
}

TEST_CASE("drawing never waits for a frame") {
    CHECK(after("FOR I=1 TO 20:FILL 0,0,319,199:NEXT").console().frame() == 1);
}

TEST_CASE("text takes the place and the style that were set before it") {
    const Machine machine = after(R"(COLOR 1,2:LOCATE 3,1:PRINT "a";:REVERSE:PRINT "b";:)"
                                  R"(REVERSE 4,5:PRINT "c";:REVERSEOFF:FLASH:PRINT "d";:)"
                                  R"(FLASHOFF:PRINT "e";)");
    CHECK(machine.row(1) == "   abcde");
    std::vector<int> colors;
    std::vector<int> flashes;
    for (std::size_t cell = 83; cell < 88; ++cell) {
        colors.push_back(machine.console().video().vpeek(2, cell));
        flashes.push_back(machine.console().video().vpeek(7, cell));
    }
    CHECK(colors == std::vector{0x21, 0x12, 0x54, 0x21, 0x21});
    CHECK(flashes == std::vector{0, 0, 0, 1, 0});
}

TEST_CASE("CLS clears the text in the current colours, and prints nothing") {
    const Machine machine = after("PRINT \"A\":PLOT 0,0:COLOR 3,6:CLS");
    CHECK(machine.row(0) == "");
    CHECK(machine.output() == "A\n");
    CHECK(machine.number("VPEEK(2,1999)") == 0x63);
    CHECK(machine.number("VPEEK(3,0)") == 1);
}

TEST_CASE("LOCATE stays on the current screen") {
    const std::string where = ":X=PEEK(40963):Y=PEEK(40964):PRINT X;Y";
    CHECK(printedBy("LOCATE 80,25" + where) == " 79 24\n");
    CHECK(printedBy("LOCATE 78,65" + where) == " 78 1\n");
    CHECK(printedBy("SCREEN 1:LOCATE 80,50" + where) == " 79 49\n");
    CHECK(printedBy("SCREEN 2:LOCATE 80,50" + where) == " 27 35\n");
}

TEST_CASE("SCREEN, MODE and PALETTE reach the picture") {
    const video::Picture picture =
        pictureOf(after("SCREEN 2:MODE 3:PALETTE 17,10,20,30:PLOT 223,287").console());
    CHECK(picture.width == 224);
    CHECK(picture.height == 288);
    CHECK(picture.at(223, 287) == video::Rgb{10, 20, 30});
    CHECK(pictureOf(after("PLOT 0,0").console()).at(0, 0) == video::Rgb{0, 0, 0});
}

TEST_CASE("a sprite's position is signed") {
    CHECK(printedBy("SPRITE 15,-32768,300.9:PRINT SPRITEX(15);SPRITEY(15)") == "-32768 300\n");
    CHECK(printedBy("SPRITE 1,65535,-2:PRINT SPRITEX(1);SPRITEY(1);PEEK(41035)") == "-1-2 255\n");
    CHECK(printedBy("SPRITESET 1,0,300:SPRITESET 1,2,7:PRINT SPRITEX(1);SPRITEY(1)") == " 300 7\n");
}

TEST_CASE("the sprite commands set its registers") {
    const std::string fields = ":PRINT PEEK(41044);PEEK(41045);PEEK(41046)";
    CHECK(printedBy("SPRITE 2,OFF" + fields) == " 2 0 2\n");
    CHECK(printedBy("SPRITESHAPE 2,255:SPRITE 2,ON:SPRITE 2,FLIPX,ON" + fields) == " 255 129 2\n");
    CHECK(printedBy("SPRITE 2,FLIPY,ON:SPRITE 2,PRIORITY,1" + fields) == " 2 2 1\n");
    CHECK(printedBy("SPRITE 2,ON:SPRITESET 2,5,3:SPRITE 2,FLIPX,OFF:SPRITE 2,PRIORITY,9" +
                    fields) == " 2 130 2\n");
}

TEST_CASE("a sprite or a row that does not exist is ignored") {
    const Machine machine = after(
        "SPRITE 16,ON:SPRITE 16,5,5:SPRITESHAPE 16,9:SPRITESET 16,0,1:"
        "SPRITEDATA 0,16,1:X=SPRITEX(16)+COLLISION(16)+BUMPED(16)");
    CHECK(bool{machine.console().video() == after("REM").console().video()});
    CHECK(machine.number("X") == 0);
}

TEST_CASE("SPRITEDATA names a shape, and keeps the bytes that are left out") {
    CHECK(printedBy(R"(SPRITEDATA 255,15,"0123456789abcdeF":SPRITEDATA 255,15,7,8:)"
                    "FOR I=32760 TO 32767:PRINT HEX$(VPEEK(4,I),2);:NEXT") == "0708456789ABCDEF");
}

TEST_CASE("collisions are those of the last frame's end, and reading keeps them") {
    const std::string look = "PRINT COLLISION(0);COLLISION(9);COLLISION(1):";
    CHECK(printedBy(std::string(kTwoBlocks) + "SPRITE 9,15,15:" + look + "VSYNC:" + look +
                    "SPRITE 9,16,0:" + look + "VSYNC:" + look) ==
          " 0 0 0\n 512 1 0\n 512 1 0\n 0 0 0\n");
    CHECK(printedBy(std::string(kTwoBlocks) +
                    "SPRITE 9,50,0:PLOT 65,15:VSYNC:PRINT BUMPED(0);BUMPED(9)") == " 0 512\n");
}

TEST_CASE("the collision registers clear when they are read") {
    CHECK(printedBy(std::string(kTwoBlocks) + "PLOT 0,0:VSYNC:PRINT PEEK(40969);" +
                    "PEEK(40971);PEEK(40971);PEEK(40972);PEEK(40972)") == " 2 1 0 1 0\n");
}

TEST_CASE("the picture survives an error") {
    Machine machine("10 MODE 3:PLOT 0,0:X=1/0");
    machine.finish();
    CHECK(pictureOf(machine.console()).at(0, 0) == video::Rgb{255, 255, 255});
}

}  // namespace
}  // namespace nova::test
