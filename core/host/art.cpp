#include "host/art.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "debug/reading.h"

namespace nova::host {
namespace {

using debug::Reading;

Reading hexOf(std::span<const std::uint8_t> bytes) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string digits;
    for (const std::uint8_t byte : bytes) digits += {kDigits[byte >> 4], kDigits[byte & 0xF]};
    return Reading::ofText(std::move(digits));
}

/// Without the brightness, which a program lowers only for a moment.
Reading coloursOf(const auto& colourAt) {
    Reading list{.kind = Reading::Kind::List};
    for (std::uint8_t colour = 0; colour < video::Palette::kSize; ++colour) {
        const auto [red, green, blue] = colourAt(colour);
        list.items.push_back(hexOf(std::array{red, green, blue}));
    }
    return list;
}

Reading sheetOf(std::span<const std::uint8_t> bytes, int size, int clear, Reading colours) {
    Reading sheet;
    sheet.set("pixels", hexOf(bytes));
    sheet.set("size", Reading::ofNumber(size));
    sheet.set("clear", Reading::ofNumber(clear));
    sheet.set("colours", std::move(colours));
    return sheet;
}

}  // namespace

std::string artReply(const Console& console) {
    const video::Video& screen = console.video();
    const video::Tiles& tiles = screen.tiles();
    std::vector<std::uint8_t> patterns(video::Tiles::kCount * tiles.bytesOfPattern());
    tiles.readPatterns(0, patterns);
    const auto spriteColour = [&](std::uint8_t colour) { return screen.palette().get(colour); };
    const auto tileColour = [&](std::uint8_t colour) {
        return tiles.color(colour, screen.palette());
    };

    Reading object;
    object.set("background", Reading::ofNumber(screen.text().background()));
    object.set("sprites",
               sheetOf(screen.shapes().bytes(), video::kSpriteSize, 0, coloursOf(spriteColour)));
    object.set("tiles",
               sheetOf(patterns, tiles.size(), tiles.transparent(), coloursOf(tileColour)));
    return object.toJson();
}

}  // namespace nova::host
