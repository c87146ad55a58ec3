#include "host/art.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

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
Reading coloursOf(const video::Palette& palette) {
    Reading list{.kind = Reading::Kind::List};
    for (int colour = 0; colour < video::Palette::kSize; ++colour) {
        const auto [red, green, blue] = palette.get(colour);
        list.items.push_back(hexOf(std::array{red, green, blue}));
    }
    return list;
}

}  // namespace

std::string artReply(const Console& console) {
    Reading object;
    object.set("colours", coloursOf(console.video().palette()));
    object.set("shapes", hexOf(console.video().shapes().bytes()));
    return object.toJson();
}

}  // namespace nova::host
