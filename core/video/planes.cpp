// The part of Video that presents its memories as numbered planes of bytes.

#include "video/video.h"

namespace nova::video {
namespace {

/// The byte at `address` of a plane, or null. It is const if `video` is.
auto* byteAt(auto& video, int plane, std::size_t address) {
    const auto element = [address](auto span) {
        return address < span.size() ? &span[address] : nullptr;
    };
    auto* cell = element(video.text().cells());
    const auto is = [plane](Video::Plane which) { return plane == static_cast<int>(which); };

    decltype(&cell->character) byte = nullptr;
    if (is(Video::Plane::Bitmap)) byte = element(video.bitmap().pixels());
    if (is(Video::Plane::Shapes)) byte = element(video.shapes().bytes());
    if (cell == nullptr) return byte;
    if (is(Video::Plane::Characters)) byte = &cell->character;
    if (is(Video::Plane::Colors)) byte = &cell->colors;
    if (is(Video::Plane::Attributes)) byte = &cell->attributes;
    return byte;
}

}  // namespace

void Video::vpoke(int plane, std::size_t address, std::uint8_t value) {
    std::uint8_t* byte = byteAt(*this, plane, address);
    if (byte == nullptr) return;
    *byte = value;
    if (plane == static_cast<int>(Plane::Colors)) {
        text_.cells()[address].seeThrough =
            ColorPair::unpack(value).background == text_.background();
    }
}

std::uint8_t Video::vpeek(int plane, std::size_t address) const {
    const std::uint8_t* byte = byteAt(*this, plane, address);
    return byte != nullptr ? *byte : 0;
}

}  // namespace nova::video
