#include <doctest/doctest.h>

#include "video/fixtures.h"

using namespace nova::video;
using namespace nova::video::test;

TEST_CASE("writing the last column wraps at once and joins the two rows") {
    TextLayer text;
    print(text, std::string(79, 'A'));
    CHECK(text.cursor() == Cursor{79, 0});
    CHECK_FALSE(text.continuesRowAbove(1));
    print(text, "B");
    CHECK(text.cursor() == Cursor{0, 1});
    CHECK(text.continuesRowAbove(1));

    SUBCASE("a line end into the row parts them") {
        print(text, "\x13\n");
        CHECK_FALSE(text.continuesRowAbove(1));
    }
    SUBCASE("clearing parts them") {
        CHECK(text.print(TextLayer::kClear) == PrintEffect::Cleared);
        CHECK_FALSE(text.continuesRowAbove(1));
        CHECK(text.characterAt(79, 0) == ' ');
    }
}

TEST_CASE("moving below the last row scrolls the cells and the joins") {
    TextLayer text;
    text.locate(79, 22);
    print(text, "AB");
    CHECK(text.print('\n') == PrintEffect::None);
    text.setBackground(6);
    CHECK(text.print('\n') == PrintEffect::Scrolled);
    CHECK(text.characterAt(79, 21) == 'A');
    CHECK(text.continuesRowAbove(22));
    CHECK_FALSE(text.continuesRowAbove(23));
    CHECK(text.cursor() == Cursor{1, 24});
    CHECK(text.cells().back().colors == 0x6F);
}

TEST_CASE("backspace blanks a cell and stops at column 0, and unknown codes do nothing") {
    TextLayer text;
    print(text, "\nAB\b\a");
    CHECK(text.cursor() == Cursor{1, 1});
    CHECK(text.characterAt(0, 1) == 'A');
    CHECK(text.characterAt(1, 1) == ' ');
    print(text, "\b\b");
    CHECK(text.cursor() == Cursor{0, 1});
}

TEST_CASE("LOCATE takes the row modulo 64 and stays on the current screen") {
    Video video;
    video.text().locate(200, 63);
    CHECK(video.text().cursor() == Cursor{79, 24});
    video.text().locate(3, 66);
    CHECK(video.text().cursor() == Cursor{3, 2});
    REQUIRE(video.setScreen(2));
    video.text().locate(200, 63);
    CHECK(video.text().cursor() == Cursor{27, 35});
    CHECK_FALSE(video.setScreen(3));
    CHECK(video.text().columns() == kScreens[2].columns);
}

TEST_CASE("output is stamped with the colours, reversal and flash of its moment") {
    TextLayer text;
    text.setForeground(0x17);
    text.setBackground(2);
    print(text, "A");
    text.reverse(3, 4);
    print(text, "B");
    text.reverse();
    print(text, "C");
    text.reverseOff();
    text.setFlash(true);
    print(text, "D");
    CHECK(text.cells()[0] == Cell{'A', 0x27, 0, true});
    CHECK(text.cells()[1] == Cell{'B', 0x43, 0, false});
    CHECK(text.cells()[2] == Cell{'C', 0x72, 0, false});
    CHECK(text.cells()[3] == Cell{'D', 0x27, Cell::kFlash, true});
}
