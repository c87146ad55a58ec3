#include <string>

#include "console/fixtures.h"

namespace nova::test {
namespace {

/// The number of the standard colour at a pixel of the bitmap, or -1.
int colorAt(const video::Picture& picture, int x, int y) {
    const int scale = picture.width == 640 ? 2 : 1;
    for (int color = 0; color < video::Palette::kSize; ++color) {
        if (picture.at(x * scale, y * scale) == video::Palette().get(color)) return color;
    }
    return -1;
}

video::Picture pictureAfter(const std::string& line) {
    return pictureOf(after(line).console());
}

/// Tile 1 is yellow, with a red top left pixel and a clear one beside it.
const std::string kTile =
    R"(MODE 4:COLOR 1,6:FOR R=1 TO 7:TILEDATA 1,R,"77777777":NEXT:TILEDATA 1,0,"2.777777":)";
/// Shape 0 is solid green.
const std::string kShape = R"(FOR R=0 TO 15:SPRITEDATA 0,R,"5555555555555555":NEXT:)";

TEST_CASE("a cell shows its tile, mirrored and coloured by its attribute") {
    const video::Picture picture =
        pictureAfter(kTile + "FOR X=0 TO 3:TPUT 0,X,1,1:NEXT:TATTR 0,1,1,64:TATTR 0,2,1,128:" +
                     "TATTR 0,3,1,3:TPALC 3,2,255,255,255");
    CHECK(colorAt(picture, 0, 8) == 2);
    CHECK(colorAt(picture, 1, 8) == 6);
    CHECK(colorAt(picture, 15, 8) == 2);
    CHECK(colorAt(picture, 16, 15) == 2);
    CHECK(colorAt(picture, 24, 8) == 1);
    CHECK(colorAt(picture, 26, 8) == 0);  // the other palettes start black
    CHECK(colorAt(pictureAfter(kTile + "TPUT 0,0,0,1:TTRANS 2"), 0, 0) == 6);
    CHECK(colorAt(pictureAfter(kTile + "TPUT 0,0,0,1:TTRANS 2"), 1, 0) == 0);
}

TEST_CASE("palette 0 follows PALETTE until it is given a colour of its own") {
    const std::string tile = kTile + "TPUT 0,0,0,1:PALETTE 2,255,255,255";
    CHECK(colorAt(pictureAfter(tile), 0, 0) == 1);
    CHECK(colorAt(pictureAfter(tile + ":POKE 8192+7,204:POKE 8192+8,85:TPAL 0,8192"), 0, 0) == 5);
}

TEST_CASE("sprites go behind, between and before the tiles, and the overlay before them all") {
    const std::string scene = kTile + kShape + "TFILL 0,1:TATTR 0,1,0,32:SPRITE 0,ON:";
    for (int priority = 0; priority <= 2; ++priority) {
        const video::Picture picture =
            pictureAfter(scene + "SPRITE 0,PRIORITY," + std::to_string(priority));
        CHECK(colorAt(picture, 4, 4) == (priority >= 1 ? 5 : 7));
        CHECK(colorAt(picture, 12, 4) == (priority == 2 ? 5 : 7));
    }
    const std::string drawn = scene + "CLS:PRINT CHR$(219):GCOLOR 4:PLOT 10,10:TSCROLL 300,0";
    CHECK(colorAt(pictureAfter(drawn), 2, 2) == 5);
    CHECK(colorAt(pictureAfter(drawn + ":OVERLAY ON"), 2, 2) == 1);
    CHECK(colorAt(pictureAfter(drawn + ":OVERLAY ON"), 10, 10) == 4);
}

TEST_CASE("mirroring decides which maps are the same, and where the world wraps") {
    const std::string marks = ":FOR M=0 TO 3:TPUT M,0,0,M+1:NEXT:FOR M=4 TO 7:?TPEEK(M,0,0);:NEXT";
    CHECK(printedBy("TMIRROR 0" + marks) == " 2 2 4 4");
    CHECK(printedBy("TMIRROR 1" + marks) == " 3 4 3 4");
    CHECK(printedBy("TMIRROR 2" + marks) == " 1 2 3 4");
    CHECK(printedBy("TMIRROR 7" + marks) == " 4 4 4 4");
    CHECK(colorAt(pictureAfter(kTile + "TMIRROR 2:TPUT 3,0,0,1:TSCROLL 315,190"), 5, 10) == 2);
    CHECK(colorAt(pictureAfter(kTile + "TMIRROR 2:TPUT 0,0,0,1:TSCROLL 635,390"), 5, 10) == 2);
    CHECK(colorAt(pictureAfter(kTile + "SCREEN 2:TPUT 0,0,0,1:TSCROLL -5,-10"), 5, 10) == 2);
    CHECK(printedBy("TPUT 0,40,0,1:TPUT 0,0,25,1:?TPEEK(0,0,1);TPEEK(2,0,0)") == " 0 0\n");
    CHECK(printedBy("TATTR 0,1,1,9:TFILL 0,3:?TPEEK(0,39,24);TPATTR(0,1,1):TCLS:?TPEEK(0,1,1)") ==
          " 3 0\n 0\n");
}

TEST_CASE("TDEF copies patterns to plane 6 by their size, and stops after the last") {
    CHECK(printedBy("POKE 8192+33,9:TDEF 2,2,8192:?VPEEK(6,3*32+1)") == " 9\n");
    CHECK(printedBy("POKE 8192,9:TILESIZE 16:TDEF 255,9,8192:?VPEEK(6,255*128);TPEEK(0,0,0)") ==
          " 9 0\n");
}

TEST_CASE("a large map is read from letters, and the camera reaches its far end") {
    const std::string map = kTile + R"(MAPSIZE 1024,64:MAPROW 63,"#.o",".#o",1021:)";
    CHECK(printedBy(map + "?TPEEK(0,1023,63);TILEAT(8168,511);TILEAT(8192,511);TILEAT(-1E9,0)") ==
          " 2 1 0 0\n");
    CHECK(colorAt(pictureAfter(map + "TSCROLL 8000,400"), 168, 104) == 2);
    CHECK(printedBy("TSCROLL 300,40000:TSCROLL TSCROLLX+1,TSCROLLY:?TSCROLLX;TSCROLLY") ==
          " 301-25536\n");
    for (const char* bad : {"MAPSIZE 1025,1", "MAPSIZE 1024,65", "MAPSIZE 0,1",
                            R"(MAPROW 0,"x",".X")", R"(TILEDATA 1,8,"77777777")",
                            R"(TILEDATA 1,0,"7777777")", R"(TILEDATA 1,0,"7777777G")"}) {
        CHECK_MESSAGE(errorOf(bad) == "Function call", bad);
    }
}

TEST_CASE("TILECOL gathers touches until it is read") {
    CHECK(printedBy(kTile + kShape + "TPUT 0,2,0,1:SPRITESHAPE 9,0:SPRITE 9,ON:VSYNC:?TILECOL;:" +
                    "TSCROLL 1,0:VSYNC:TSCROLL 0,0:VSYNC:?TILECOL;TILECOL") == " 0 512 0\n");
}

TEST_CASE("a program may still use the devices' words as names") {
    CHECK(printedBy("TILECOL=3:COPPER=4:DIM XPEEK(1):XPEEK(1)=5:?TILECOL;COPPER;XPEEK(1)") ==
          " 3 4 5\n");
}

TEST_CASE("the copper changes a private copy of the registers, at the exact pixel") {
    const std::string list =
        "MODE 3:COLOR 1,6:COPPERADD 100,50,BGCOL,4:COPPER ADD 0,60,1,7:COPPER ADD 100,50,BGCOL,2:"
        "COPPER ADD 320,10,BGCOL,1:COPPER ADD 0,70,64,9";
    CHECK(colorAt(pictureAfter(list), 100, 50) == 6);
    const video::Picture picture = pictureAfter(list + ":COPPER ON:VSYNC");
    CHECK(colorAt(picture, 0, 0) == 6);
    CHECK(colorAt(picture, 99, 50) == 6);
    CHECK(colorAt(picture, 100, 50) == 2);
    CHECK(colorAt(picture, 0, 51) == 2);
    CHECK(colorAt(picture, 0, 199) == 7);
    CHECK(printedBy(list + ":COPPER ON:VSYNC:?PEEK(40961)") == " 6\n");

    const video::Picture split = pictureAfter(
        "GCOLOR 7:LINE 20,0,20,199:COPPER ADD 0,50,MODE,3:COPPER ADD 0,90,SCROLLX,5:COPPER ON");
    CHECK(colorAt(split, 20, 49) == 0);
    CHECK(colorAt(split, 20, 50) == 7);
    CHECK(colorAt(split, 15, 90) == 7);
}

TEST_CASE("one list is edited while another is shown, and each holds 256 writes") {
    const Machine machine = after(
        "COPPER LIST 129:FOR X=0 TO 299:COPPER ADD X,0,BGCOL,1:NEXT:COPPER USE 1:"
        "COPPER LIST END:COPPER ADD 0,0,BGCOL,2");
    const video::Copper& copper = machine.console().video().copper();
    CHECK(copper.shown() == 1);
    CHECK(copper.list(1).size() == 256);
    CHECK(copper.list(0).size() == 1);
    CHECK(after("COPPER ADD 0,0,1,1:COPPER CLEAR").console().video().copper().list(0).empty());
    CHECK(errorOf("COPPER ADD 0,0,SPRX(16),0") == "Syntax");
}

TEST_CASE("the copper shows a sprite twice, and collisions follow it") {
    const std::string scene =
        kShape + "MODE 3:SPRITE 0,ON:SPRITESHAPE 1,0:SPRITE 1,270,110:SPRITE 1,ON:PLOT 260,100:" +
        "COPPER ADD 200,100,SPRY(0),100:COPPER ADD 0,100,SPRX(0),4:COPPER ADD 0,100,SPRXH(0),1:";
    const video::Picture picture = pictureAfter(scene + "COPPER ON");
    CHECK(colorAt(picture, 0, 0) == 5);
    CHECK(colorAt(picture, 261, 100) == 5);
    const std::string asks = ":VSYNC:?COLLISION(0);BUMPED(0);BUMPED(1);SPRITEY(0)";
    CHECK(printedBy(scene + "COPPER ON" + asks) == " 2 1 0 0\n");
    CHECK(printedBy(scene + "COPPER OFF" + asks) == " 0 0 0 0\n");
}

TEST_CASE("the bee collects coins beyond the first screen, and cannot fly through a hill") {
    Machine machine = Machine::fromFile("basic/examples/12-coin-meadow.bas");
    machine.run(200, {.keyButtons = button::kRight});
    machine.run(16, {.keyButtons = button::kDown});
    machine.run(200, {.keyButtons = button::kRight});
    CHECK(machine.number("TSCROLLX") > 255);
    CHECK(machine.number("beeX") == 33 * 16);
    CHECK(machine.row(1) == "  COINS LEFT 21");
}

}  // namespace
}  // namespace nova::test
