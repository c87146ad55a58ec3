#include <doctest/doctest.h>

#include "video/fixtures.h"

using namespace nova::video;
using namespace nova::video::test;

TEST_CASE("the device answers only at its own addresses") {
    Video video;
    for (const int address : {40960, 40973, 41024, 41151, 0xA0E0, 0xA0E7, 43520, 47519}) {
        CHECK(video.peek(address));
        CHECK(video.poke(address, 0));
    }
    for (const int address : {40959, 40974, 41023, 41152, 0xA0DF, 0xA0E8, 43519, 47520}) {
        CHECK_FALSE(video.peek(address));
        CHECK_FALSE(video.poke(address, 0));
    }
}

TEST_CASE("control registers read back, but the frame and sprite counts cannot be written") {
    Video video;
    for (const int address : {40960, 40961, 40962, 40963, 40964, 40965, 40966, 40967, 40973}) {
        video.poke(address, 3);
        CHECK(video.peek(address) == 3);
    }
    show(video, 9, 0, 0);
    for (int frame = 0; frame < 258; ++frame) video.endFrame();
    CHECK(video.poke(40968, 7));
    CHECK(video.poke(40969, 7));
    CHECK(video.peek(40968) == 2);
    CHECK(video.peek(40969) == 1);
}

TEST_CASE("a collision register is cleared by a read, but not by a peek") {
    Video video;
    showSquare(video, 1, 0, 0);
    showSquare(video, 9, 0, 0);
    video.bitmap().plot(0, 0);
    video.endFrame();
    for (const int address : {40971, 40972}) {
        CHECK(video.peek(address) == 2);
        CHECK(video.read(address) == 2);
        CHECK(video.read(address) == 0);
    }
    CHECK(video.collision(1) == 512);
}

TEST_CASE("sprite registers hold signed positions and a capped priority") {
    Video video;
    const Sprite& sprite = video.sprites()[1];
    CHECK(video.peek(41036) == 1);
    video.poke(41034, 0xFE);
    CHECK(sprite.y == 254);
    video.poke(41035, 0xFF);
    CHECK(sprite.y == -2);
    video.poke(41038, 9);
    CHECK(sprite.priority == 2);
}

TEST_CASE("SPRITESET sets the whole of x, and unlike a poke never hides a sprite") {
    Video video;
    const Sprite& sprite = show(video, 0, 0, 0);
    video.setSpriteField(0, 0, 300);
    CHECK(sprite.x == 300);
    video.setSpriteField(0, 5, 1);
    CHECK(video.peek(41029) == 129);
    video.poke(41029, 2);
    CHECK_FALSE(sprite.enabled);

    const Video before = video;
    video.setSpriteField(16, 0, 1);
    CHECK(video == before);
}

TEST_CASE("a shape row is bytes or exactly 16 hex digits") {
    Shapes shapes;
    CHECK(shapes.setRow(255, 15, "0123456789abcDEF"));
    for (const char* bad : {"0123456789ABCDE", "0123456789ABCDEF0", "0123456789ABCDEG"}) {
        CHECK_FALSE(shapes.setRow(255, 15, bad));
    }
    shapes.setRow(255, 15, std::array<std::uint8_t, 2>{0xAA, 0xBB});
    CHECK(shapes.row(255, 15) == 0xAABB'4567'89AB'CDEF);
    shapes.setRow(0, 16, std::array<std::uint8_t, 1>{1});
    CHECK(shapes.row(1, 0) == 0);
}

TEST_CASE("planes end where the current screen does") {
    Video video;
    const auto endsAt = [&video](int plane, std::size_t size) {
        video.vpoke(plane, size - 1, 200);
        video.vpoke(plane, size, 200);
        return video.vpeek(plane, size - 1) == 200 && video.vpeek(plane, size) == 0;
    };
    for (const int plane : {1, 2, 7}) CHECK(endsAt(plane, 2000));
    CHECK(endsAt(3, 64000));
    CHECK(endsAt(4, 32768));
    CHECK_FALSE(endsAt(5, 1));
    REQUIRE(video.setScreen(1));
    CHECK(endsAt(1, 4000));
    REQUIRE(video.setScreen(2));
    CHECK(endsAt(1, 1008));
    CHECK(endsAt(3, 64512));
}

TEST_CASE("the plane port advances by itself and reads one byte late") {
    Video video;
    video.poke(0xA0E0, 3);
    video.poke(0xA0E1, 255);
    video.poke(0xA0E3, 7);
    video.poke(0xA0E3, 8);
    CHECK(video.bitmap().at(256, 0) == 8);
    video.poke(0xA0E1, 255);
    video.poke(0xA0E2, 0);
    CHECK(video.read(0xA0E3) == 0);
    CHECK(video.read(0xA0E3) == 7);
    video.poke(0xA0E4, 0);
    CHECK(video.read(0xA0E3) == 8);
    CHECK(video.peek(0xA0E1) == 1);
}

TEST_CASE("the windows reach a cell's character and its foreground alone") {
    Video video;
    video.text().setBackground(6);
    video.text().clear();
    video.poke(43520 + 81, 'X');
    video.poke(45520 + 81, 0x35);
    CHECK(video.text().characterAt(1, 1) == 'X');
    CHECK(video.vpeek(2, 81) == 0x65);
    CHECK(video.peek(45520 + 81) == 5);
}
