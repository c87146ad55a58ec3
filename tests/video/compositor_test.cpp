#include "video/compositor.h"

#include <doctest/doctest.h>

#include "video/fixtures.h"

using namespace nova::video;
using namespace nova::video::test;

namespace {

constexpr std::string_view kFullBlock = "\xDB";

/// The number of the colour that shows at a canvas pixel.
int colorAt(const Video& video, int x, int y) {
    Picture picture;
    compose(video, picture);
    for (int color = 0; color < Palette::kSize; ++color) {
        if (picture.at(x, y) == video.palette().get(color)) return color;
    }
    return -1;
}

}  // namespace

TEST_CASE("the picture is the canvas of the current screen") {
    Video video;
    Picture picture;
    compose(video, picture);
    CHECK(std::pair(picture.width, picture.height) == std::pair(640, 400));
    REQUIRE(video.setScreen(2));
    showSquare(video, 0, 223, 287, 7);
    compose(video, picture);
    CHECK(picture.pixels.size() == std::size_t{224} * 288 * 4);
    CHECK(picture.pixels.back() == 255);
    CHECK(picture.at(223, 287) == Rgb{0xEE, 0xEE, 0x77});
    CHECK(picture.at(222, 287) == Rgb{});
}

TEST_CASE("each mode stacks its layers in its own order") {
    constexpr int kText = 15;
    constexpr int kBitmap = 1;
    constexpr int kSprite = 5;
    constexpr std::array<std::array<int, 3>, 6> kFrontByModeAndPriority{{
        {kText, kSprite, kSprite},
        {kBitmap, kBitmap, kSprite},
        {kText, kText, kSprite},
        {kBitmap, kSprite, kSprite},
        {kSprite, kSprite, kSprite},
        {kBitmap, kBitmap, kSprite},
    }};
    Video video;
    print(video.text(), kFullBlock);
    video.bitmap().plot(0, 0);
    Sprite& sprite = showSquare(video, 0, 0, 0, kSprite);
    for (std::uint8_t mode = 0; mode < 6; ++mode) {
        video.setMode(mode);
        for (sprite.priority = 0; sprite.priority < 3; ++sprite.priority) {
            CHECK(colorAt(video, 1, 1) == kFrontByModeAndPriority[mode][sprite.priority]);
        }
    }
}

TEST_CASE("a cell stays see-through when the background changes, except in mode 0") {
    Video video;
    video.text().reverse(1, 4);
    print(video.text(), " ");
    video.text().setBackground(6);
    CHECK(colorAt(video, 8, 0) == 0);
    for (const std::uint8_t mode : {1, 2}) {
        video.setMode(mode);
        CHECK(colorAt(video, 7, 0) == 4);
        CHECK(colorAt(video, 8, 0) == 6);
    }
}

TEST_CASE("a higher sprite covers a lower one, and its opaque colour 0 cuts a hole") {
    Video video;
    showSquare(video, 0, -8, 0, 5);
    showSquare(video, 1, 4, 0, 7);
    CHECK(colorAt(video, 7, 0) == 5);
    CHECK(colorAt(video, 8, 0) == 7);
    Sprite& cutter = show(video, 2, 0, 0);
    CHECK(colorAt(video, 8, 0) == 7);
    cutter.transparent = 1;
    CHECK(colorAt(video, 8, 0) == 0);
}

TEST_CASE("scrolling wraps the text and the bitmap, and leaves the sprites") {
    Video video;
    video.setMode(2);
    print(video.text(), kFullBlock);
    video.bitmap().plot(20, 20);
    showSquare(video, 0, 50, 50, 5).priority = 0;
    video.poke(40965, 1);
    video.poke(40966, 2);
    CHECK(colorAt(video, 638, 396) == 15);
    CHECK(colorAt(video, 637, 396) == 0);
    CHECK(colorAt(video, 638, 395) == 0);
    CHECK(colorAt(video, 38, 36) == 1);
    CHECK(colorAt(video, 100, 100) == 5);
    CHECK(colorAt(video, 99, 100) == 0);
}

TEST_CASE("flashing text and the cursor change every 30 frames") {
    Video video;
    video.text().setFlash(true);
    print(video.text(), kFullBlock);
    video.text().showCursor(true);
    for (int frame = 0; frame < 29; ++frame) video.endFrame();
    for (const int x : {0, 8}) CHECK(colorAt(video, x, 0) == 15);
    video.endFrame();
    for (const int x : {0, 8}) CHECK(colorAt(video, x, 0) == 0);
}

TEST_CASE("the palette and the brightness reach the canvas and the border") {
    Video video;
    video.palette().set(0, {160, 32, 16});
    video.setBorder(0);
    CHECK(borderColor(video) == Rgb{160, 32, 16});
    video.poke(0xA0E5, 14);
    Picture picture;
    compose(video, picture);
    CHECK(picture.at(0, 0) == Rgb{140, 28, 14});
    CHECK(borderColor(video) == picture.at(0, 0));
}
