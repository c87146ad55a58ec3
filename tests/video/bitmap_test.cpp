#include <doctest/doctest.h>

#include "video/fixtures.h"

using namespace nova::video;
using namespace nova::video::test;

TEST_CASE("a line has both ends, and a tie steps both axes from the first point") {
    Bitmap bitmap;
    CHECK(bitmap.line(0, 0, 2, 1) == 3);
    CHECK(sketch(bitmap, 4, 2) == "#... .##.");
    CHECK(bitmap.clear() == 64000);
    bitmap.line(2, 1, 0, 0);
    CHECK(sketch(bitmap, 4, 2) == "##.. ..#.");
}

TEST_CASE("rectangles include their corners, given in any order") {
    Bitmap bitmap;
    bitmap.rect(3, 0, 0, 2);
    CHECK(sketch(bitmap, 5, 4) == "####. #..#. ####. .....");
    CHECK(bitmap.fill(2, 2, 1, 1) == 4);
    bitmap.unplot(0, 0);
    CHECK(sketch(bitmap, 5, 4) == ".###. ####. ####. .....");
}

TEST_CASE("circles and ellipses follow the midpoint rule") {
    Bitmap bitmap;
    SUBCASE("circle") {
        bitmap.circle(3, 3, 3, 3);
        CHECK(sketch(bitmap, 7, 7) == "..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..");
    }
    SUBCASE("wide") {
        bitmap.circle(4, 2, 4, 2);
        CHECK(sketch(bitmap, 9, 5) == "..#####.. .#.....#. #.......# .#.....#. ..#####..");
    }
    SUBCASE("tall") {
        bitmap.circle(2, 4, 2, 4);
        CHECK(sketch(bitmap, 5, 5) == "..#.. .#.#. #...# #...# #...#");
    }
    SUBCASE("a point") {
        bitmap.circle(1, 0, 0);
        CHECK(sketch(bitmap, 3, 2) == ".#. ...");
    }
}

TEST_CASE("the largest shapes are clipped, exact, and report their cost") {
    Bitmap bitmap;
    CHECK(bitmap.circle(65535, 100, 65535, 65534) > 300000);
    CHECK(bitmap.at(0, 100) == 1);
    CHECK(bitmap.at(1, 100) == 0);
    CHECK(bitmap.line(0, 0, 65535, 0) == 65536);
    CHECK(bitmap.at(1, 1) == 0);
    CHECK(bitmap.fill(320, 0, 65535, 65535) == 0);
    CHECK(bitmap.fill(319, 0, 65535, 65535) == 200);
}

TEST_CASE("paint fills a 4-connected area and does not leak through a diagonal") {
    Bitmap bitmap;
    bitmap.line(3, 0, 0, 3);
    bitmap.setPen(5);
    CHECK(bitmap.paint(0, 0) == 6);
    CHECK(sketch(bitmap, 4, 4) == "#### ###. ##.. #...");
    CHECK(bitmap.paint(0, 0) == 1);

    bitmap.rect(100, 100, 109, 109);
    CHECK(bitmap.paint(319, 199) == 64000 - 10 - 100);
    CHECK(bitmap.at(105, 105) == 0);
}

TEST_CASE("GTEXT scales its glyphs, and fills their box only under REVERSE") {
    Video video;
    video.bitmap().setPen(5);
    REQUIRE(video.drawText(0, 0, 2, "\xDD"));  // the left half block
    CHECK(video.bitmap().at(7, 15) == 5);
    CHECK(video.bitmap().at(8, 15) == 0);
    CHECK(video.bitmap().at(7, 16) == 0);

    video.text().setBackground(2);
    video.text().reverse();
    REQUIRE(video.drawText(0, 0, 0, "\xDD"));
    CHECK(video.bitmap().at(3, 0) == 2);
    CHECK(video.bitmap().at(4, 0) == 5);
}

TEST_CASE("GTEXT takes 1 to 63 characters") {
    Video video;
    CHECK_FALSE(video.drawText(0, 0, 1, ""));
    CHECK(video.drawText(0, 0, 255, std::string(63, 'A')));
    CHECK_FALSE(video.drawText(0, 0, 1, std::string(64, 'A')));
}
