#include "video/tiles.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace nova::video {
namespace {

// The maps lie 0 and 1 over 2 and 3, so a map's number has a bit for each direction.
constexpr int kRightMap = 1;
constexpr int kLowerMap = 2;
/// For each mirroring, the bits of a map's number that count.
constexpr std::array<int, 4> kDistinctMaps = {kLowerMap, kRightMap, kRightMap | kLowerMap, 0};
constexpr int kCellsOfMap = Tiles::kMapColumns * Tiles::kMapRows;

/// The longest row of a pattern.
using PatternRow = std::array<std::uint8_t, 8>;

constexpr int shiftOf(int x) {
    return x % 2 == 0 ? 4 : 0;
}

constexpr int wrapped(int value, int size) {
    return ((value % size) + size) % size;
}

}  // namespace

bool Tiles::setPatternRow(std::uint8_t tile, int row, std::string_view digits) {
    if (row < 0 || row >= size() || std::ssize(digits) != size()) return false;
    PatternRow bytes{};
    for (int x = 0; x < size(); ++x) {
        const char* digit = &digits[x];
        std::uint8_t value = 0;
        if (*digit != '.' && std::from_chars(digit, digit + 1, value, 16).ptr == digit)
            return false;
        bytes[x / 2] |= value << shiftOf(x);
    }
    memory_.write((tile * bytesOfPattern()) + (row * size() / 2),
                  std::span(bytes).first(size() / 2));
    return true;
}

std::uint8_t Tiles::valueAt(std::uint8_t tile, int x, int y) const {
    const std::uint8_t pair = memory_.get((tile * bytesOfPattern()) + (((y * size()) + x) / 2));
    return (pair >> shiftOf(x)) & kColorMask;
}

void Tiles::setColor(int palette, int color, Rgb rgb) {
    if (palette >= kPalettes || color >= Palette::kSize) return;
    if (palette == 0) ownColors_ |= 1U << color;
    memory_.write(kPalettesAt + (3 * ((palette * Palette::kSize) + color)),
                  std::array{rgb.red, rgb.green, rgb.blue});
}

Rgb Tiles::color(std::uint8_t color, const Palette& screenColors) const {
    if (color < Palette::kSize && ((ownColors_ >> color) & 1) == 0) return screenColors.get(color);
    std::array<std::uint8_t, 3> levels{};
    memory_.read(kPalettesAt + (3 * color), levels);
    return {levels[0], levels[1], levels[2]};
}

void Tiles::setMirroring(int mirroring) {
    if (!hasFourMaps()) clear();
    columns_ = rows_ = 0;
    mirroring_ = mirroring & 3;
}

bool Tiles::resize(int columns, int rows) {
    if (std::min(columns, rows) < 1 || std::max(columns, rows) > kLongestSide ||
        columns * rows > kMostCells) {
        return false;
    }
    clear();
    columns_ = static_cast<std::uint16_t>(columns);
    rows_ = static_cast<std::uint16_t>(rows);
    return true;
}

int Tiles::columns() const {
    if (!hasFourMaps()) return columns_;
    return (kDistinctMaps[mirroring_] & kRightMap) != 0 ? 2 * kMapColumns : kMapColumns;
}

int Tiles::rows() const {
    if (!hasFourMaps()) return rows_;
    return (kDistinctMaps[mirroring_] & kLowerMap) != 0 ? 2 * kMapRows : kMapRows;
}

Tiles::Cell Tiles::cellOfMap(int map, int column, int row) const {
    if (!hasFourMaps()) return cellOfWorld(column, row);
    if (column < 0 || column >= kMapColumns || row < 0 || row >= kMapRows) return std::nullopt;
    return ((map & kDistinctMaps[mirroring_]) * kCellsOfMap) + (row * kMapColumns) + column;
}

Tiles::Cell Tiles::cellOfWorld(int column, int row) const {
    if (column < 0 || column >= columns() || row < 0 || row >= rows()) return std::nullopt;
    if (!hasFourMaps()) return (row * columns_) + column;
    return cellOfMap((column / kMapColumns * kRightMap) + (row / kMapRows * kLowerMap),
                     column % kMapColumns, row % kMapRows);
}

std::uint8_t Tiles::get(Cell cell, Part part) const {
    return cell ? memory_.get(kCellsAt + (part == Part::Tile ? 0 : kMostCells) + *cell) : 0;
}

void Tiles::set(Cell cell, Part part, std::uint8_t value) {
    if (cell) memory_.set(kCellsAt + (part == Part::Tile ? 0 : kMostCells) + *cell, value);
}

int Tiles::fill(int map, std::uint8_t tile) {
    return fillCells(*cellOfMap(map, 0, 0), hasFourMaps() ? kCellsOfMap : columns_ * rows_, tile);
}

int Tiles::clear() {
    return fillCells(0, hasFourMaps() ? 4 * kCellsOfMap : columns_ * rows_, 0);
}

int Tiles::fillCells(std::size_t first, int count, std::uint8_t tile) {
    memory_.fill(kCellsAt + first, count, tile);
    memory_.fill(kCellsAt + kMostCells + first, count, 0);
    return count;
}

void Tiles::readPixels(int x, int y, std::span<Pixel> pixels) const {
    const int side = size();
    const int width = columns() * side;
    x = wrapped(x, width);
    y = wrapped(y, rows() * side);
    for (auto pixel = pixels.begin(); pixel != pixels.end(); x %= width) {
        const Cell cell = cellOfWorld(x / side, y / side);
        const std::uint8_t attribute = get(cell, Part::Attribute);
        // A side is a power of two, so inverting a place's bits mirrors it.
        const int mirrorX = (attribute & kFlipX) != 0 ? side - 1 : 0;
        const int row = (y % side) ^ ((attribute & kFlipY) != 0 ? side - 1 : 0);
        const auto layer = (attribute & kFront) != 0 ? Pixel::Layer::Front : Pixel::Layer::Back;
        PatternRow bytes;
        memory_.read((get(cell, Part::Tile) * bytesOfPattern()) + (row * side / 2), bytes);
        for (int at = x % side; at < side && pixel != pixels.end(); ++at, ++x, ++pixel) {
            const int value = (bytes[(at ^ mirrorX) / 2] >> shiftOf(at ^ mirrorX)) & kColorMask;
            *pixel = {value == transparent_ ? Pixel::Layer::None : layer,
                      static_cast<std::uint8_t>((attribute << 4) | value)};
        }
    }
}

std::uint16_t Tiles::takeTouched() {
    return std::exchange(touched_, 0);
}

bool Tiles::isInUse() const {
    return *this != Tiles{};
}

}  // namespace nova::video
