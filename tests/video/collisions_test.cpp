#include <doctest/doctest.h>

#include <algorithm>
#include <initializer_list>
#include <random>

#include "video/fixtures.h"

using namespace nova::video;
using namespace nova::video::test;

namespace {

/// The rule for one pixel, written the slow and obvious way.
bool opaqueAt(const Video& video, int number, int x, int y) {
    const Sprite& sprite = video.sprites()[number];
    int column = x - sprite.x;
    int row = y - sprite.y;
    if (x < 0 || x >= 320 || y < 0 || y >= 200) return false;
    if (column < 0 || column > 15 || row < 0 || row > 15) return false;
    if (sprite.flipX) column = 15 - column;
    if (sprite.flipY) row = 15 - row;
    const int pair = video.vpeek(4, (sprite.shape * 128) + (row * 8) + (column / 2));
    return (column % 2 == 0 ? pair / 16 : pair % 16) != sprite.transparent;
}

/// Two sparse sprites and a few drawn pixels, at a corner of a scrolled canvas.
Video randomScene(std::mt19937& random) {
    const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
    Video video;
    video.poke(40965, below(256));
    video.poke(40966, below(256));
    const int x = below(2) * 320;
    const int y = below(2) * 200;
    for (int n = 0; n < 2; ++n) {
        Sprite& sprite = show(video, n, x - below(18), y - below(18));
        sprite.flipX = below(2) == 0;
        sprite.flipY = below(2) == 0;
        for (int i = 0; i < 30; ++i) video.vpoke(4, (n * 128) + below(128), 1 << below(8));
    }
    for (int i = 0; i < 100; ++i) {
        video.bitmap().plot((x + video.scroll().x + 304 + below(32)) % 320,
                            (y + video.scroll().y + 184 + below(32)) % 200);
    }
    return video;
}

}  // namespace

TEST_CASE("COLLISION names each sprite's own partners, as of the last frame's end") {
    Video video;
    showSquare(video, 0, 0, 0);
    showSquare(video, 15, 15, 15);
    showSquare(video, 1, 100, 100);
    showSquare(video, 2, 110, 100);
    CHECK(video.collision(0) == 0);
    video.endFrame();
    CHECK(video.collision(0) == 0x8000);
    CHECK(video.collision(15) == 1);
    CHECK(video.collision(1) == 4);
    CHECK(video.collision(16) == 0);

    video.sprites()[15].x = 16;
    video.sprites()[2].enabled = false;
    video.endFrame();
    CHECK(video.collision(0) == 0);
    CHECK(video.collision(1) == 0);
}

TEST_CASE("what changes after a frame's end does not change that frame's collisions") {
    Video touching;
    showSquare(touching, 0, 300, 0);
    showSquare(touching, 1, 304, 4);
    touching.bitmap().plot(301, 1);
    touching.endFrame();

    using Change = void (*)(Video&);
    for (const Change change : std::initializer_list<Change>{
             [](Video& video) { video.sprites() = {}; },
             [](Video& video) { video.bitmap().clear(); },
             [](Video& video) { video.vpoke(3, 320 + 301, 0); },
             [](Video& video) { std::ranges::fill(video.shapes().bytes(), 0); },
             [](Video& video) { video.poke(40965, 100); },  // the scroll
             [](Video& video) { CHECK(video.setScreen(2)); },
         }) {
        Video video = touching;
        change(video);
        CHECK(video.collision(0) == 2);
        CHECK(video.bumped(0) == 1);
        video.endFrame();
        CHECK(video.bumped(0) == 0);
    }
    touching.endFrame();
    CHECK(touching.bumped(0) == 1);  // no copy has changed its shapes
}

TEST_CASE("the transparent colour decides which pixels collide") {
    Video video;
    Sprite& sprite = showSquare(video, 3, 0, 0, 5);
    video.bitmap().plot(4, 4);
    for (const auto& [transparent, expected] : {std::pair{0, 8}, {5, 0}, {16 + 5, 8}}) {
        sprite.transparent = transparent;
        video.endFrame();
        CHECK(video.bumped(3) == expected);
        CHECK(video.bumped(0) == 0);
    }
}

TEST_CASE("collisions agree with a pixel by pixel search under flips, clipping and scroll") {
    std::seed_seq seed{1};
    std::mt19937 random(seed);
    int overlaps = 0;
    int bumps = 0;
    constexpr int kScenes = 300;
    for (int scene = 0; scene < kScenes; ++scene) {
        Video video = randomScene(random);
        bool overlap = false;
        bool bump = false;
        for (int i = 0; i < 256; ++i) {
            const int x = video.sprites()[0].x + (i % 16);
            const int y = video.sprites()[0].y + (i / 16);
            if (!opaqueAt(video, 0, x, y)) continue;
            overlap |= opaqueAt(video, 1, x, y);
            bump |=
                video.bitmap().at((x + video.scroll().x) % 320, (y + video.scroll().y) % 200) != 0;
        }
        video.endFrame();
        REQUIRE(video.collision(0) == (overlap ? 2 : 0));
        REQUIRE(video.bumped(0) == (bump ? 1 : 0));
        overlaps += overlap ? 1 : 0;
        bumps += bump ? 1 : 0;
    }
    CHECK((overlaps > 20 && overlaps < kScenes - 20));
    CHECK((bumps > 20 && bumps < kScenes - 20));
}
