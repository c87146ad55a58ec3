#include "video/font.h"

#include <doctest/doctest.h>

#include <set>
#include <vector>

using namespace nova::video;

namespace {

using Rows = std::vector<std::uint8_t>;

Rows rowsOf(int code, int height) {
    const auto rows = glyph(static_cast<std::uint8_t>(code), height);
    return {rows.begin(), rows.end()};
}

}  // namespace

TEST_CASE("every character and graphic has a drawing of its own, at both heights") {
    for (const int height : {kSmallGlyphHeight, kTallGlyphHeight}) {
        CHECK(rowsOf(' ', height) == Rows(height));
        std::set<Rows> seen{Rows(height)};
        for (const auto& [first, last] : {std::pair{33, 126}, {176, 223}, {249, 250}}) {
            for (int code = first; code <= last; ++code) {
                CAPTURE(code);
                CHECK(seen.insert(rowsOf(code, height)).second);
            }
        }
    }
}

TEST_CASE("box lines reach the edges and turn their corners") {
    CHECK(rowsOf(197, 8) == Rows{0x10, 0x10, 0x10, 0xFF, 0x10, 0x10, 0x10, 0x10});  // ┼
    CHECK(rowsOf(201, 8) == Rows{0x00, 0x00, 0x3F, 0x20, 0x2F, 0x28, 0x28, 0x28});  // ╔
    CHECK(rowsOf(207, 8) == Rows{0x10, 0x10, 0xFF, 0x00, 0xFF, 0x00, 0x00, 0x00});  // ╧
}
