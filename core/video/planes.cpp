// The part of Video that presents its memories as numbered planes of bytes.

#include <algorithm>

#include "video/video.h"

namespace nova::video {
namespace {

using Plane = Video::Plane;

constexpr bool is(int plane, Plane which) {
    return plane == static_cast<int>(which);
}

/// The byte of each cell that makes up a plane, or null.
std::uint8_t Cell::* partOfCell(int plane) {
    if (is(plane, Plane::Characters)) return &Cell::character;
    if (is(plane, Plane::Colors)) return &Cell::colors;
    return is(plane, Plane::Attributes) ? &Cell::attributes : nullptr;
}

/// The bitmap or the shapes. They are const if `video` is.
auto flatPlane(auto& video, int plane) {
    return is(plane, Plane::Bitmap) ? video.bitmap().pixels() : video.shapes().bytes();
}

}  // namespace

bool Video::isTextPlane(int plane) {
    return partOfCell(plane) != nullptr;
}

std::size_t Video::planeSize(int plane) const {
    if (isTextPlane(plane)) return text_.cells().size();
    if (is(plane, Plane::Bitmap) || is(plane, Plane::Shapes)) return flatPlane(*this, plane).size();
    return is(plane, Plane::Patterns) ? Tiles::kPatternBytes : 0;
}

void Video::readPlane(int plane, std::size_t address, std::span<std::uint8_t> bytes) const {
    if (const auto part = partOfCell(plane)) {
        for (std::uint8_t& byte : bytes) byte = text_.cells()[address++].*part;
    } else if (is(plane, Plane::Patterns)) {
        tiles_.readPatterns(address, bytes);
    } else {
        std::copy_n(&flatPlane(*this, plane)[address], bytes.size(), bytes.begin());
    }
}

void Video::writePlane(int plane, std::size_t address, std::span<const std::uint8_t> bytes) {
    if (const auto part = partOfCell(plane)) {
        for (const std::uint8_t byte : bytes) {
            Cell& cell = text_.cells()[address++];
            cell.*part = byte;
            if (is(plane, Plane::Colors))
                cell.seeThrough = ColorPair::unpack(byte).background == text_.background();
        }
    } else if (is(plane, Plane::Patterns)) {
        tiles_.writePatterns(address, bytes);
    } else {
        std::ranges::copy(bytes, &flatPlane(*this, plane)[address]);
    }
}

void Video::vpoke(int plane, std::size_t address, std::uint8_t value) {
    if (address < planeSize(plane)) writePlane(plane, address, {&value, 1});
}

std::uint8_t Video::vpeek(int plane, std::size_t address) const {
    std::uint8_t value = 0;
    if (address < planeSize(plane)) readPlane(plane, address, {&value, 1});
    return value;
}

}  // namespace nova::video
