#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "video/paged_bytes.h"
#include "video/palette.h"
#include "video/screen.h"

namespace nova::video {

/// The tile device: 256 patterns, a world of cells that name them, and a camera on that world.
///
/// The world is made of the original's four maps of 40x25 cells, or is one map of a chosen size.
class Tiles {
public:
    static constexpr int kCount = 256;
    static constexpr std::size_t kPatternBytes = 0x8000;
    static constexpr int kPalettes = 16;
    static constexpr int kMapColumns = 40;  // of each of the four maps
    static constexpr int kMapRows = 25;
    static constexpr int kLongestSide = 1024;  // of a map of a chosen size
    static constexpr int kMostCells = 0x10000;

    // The bits of a cell's attribute, above its palette.
    static constexpr std::uint8_t kFront = 32;
    static constexpr std::uint8_t kFlipX = 64;
    static constexpr std::uint8_t kFlipY = 128;

    /// The two bytes of a cell.
    enum class Part : std::uint8_t { Tile, Attribute };
    /// A cell's place in memory, or nothing if it is off the map.
    using Cell = std::optional<std::size_t>;

    struct Pixel {
        enum class Layer : std::uint8_t { None, Back, Front };

        Layer layer = Layer::None;
        std::uint8_t color = 0;  // its palette times 16, plus its value
    };

    void setSize(int pixels) { isLarge_ = pixels == 16; }
    [[nodiscard]] int size() const { return isLarge_ ? 16 : 8; }
    [[nodiscard]] int bytesOfPattern() const { return size() * size() / 2; }
    void setTransparent(int value) { transparent_ = value & kColorMask; }
    [[nodiscard]] std::uint8_t transparent() const { return transparent_; }

    /// The range must lie within kPatternBytes.
    void readPatterns(std::size_t address, std::span<std::uint8_t> bytes) const {
        memory_.read(address, bytes);
    }
    void writePatterns(std::size_t address, std::span<const std::uint8_t> bytes) {
        memory_.write(address, bytes);
    }
    /// False, with no change, unless the row exists and has a hex digit or a dot for each pixel.
    [[nodiscard]] bool setPatternRow(std::uint8_t tile, int row, std::string_view digits);
    [[nodiscard]] std::uint8_t valueAt(std::uint8_t tile, int x, int y) const;

    /// A palette or colour above 15 is ignored.
    void setColor(int palette, int color, Rgb rgb);
    /// For Pixel::color. Palette 0 has the screen's colours, except those that have been set here.
    [[nodiscard]] Rgb color(std::uint8_t color, const Palette& screenColors) const;

    /// Chooses how the four maps make up the world. It ends a map of a chosen size.
    void setMirroring(int mirroring);
    /// Makes the world one empty map. False if that is past the limits.
    [[nodiscard]] bool resize(int columns, int rows);
    /// Of the world.
    [[nodiscard]] int columns() const;
    [[nodiscard]] int rows() const;
    [[nodiscard]] bool hasFourMaps() const { return columns_ == 0; }

    [[nodiscard]] Cell cellOfMap(int map, int column, int row) const;
    [[nodiscard]] Cell cellOfWorld(int column, int row) const;
    [[nodiscard]] std::uint8_t get(Cell cell, Part part) const;
    void set(Cell cell, Part part, std::uint8_t value);
    /// Gives each cell of a map that tile, and no attribute. Returns how many there are.
    int fill(int map, std::uint8_t tile);
    /// Empties every map. Returns how many cells there are.
    int clear();

    /// From -32768 to 65535.
    void setCamera(Scroll camera) { camera_ = camera; }
    [[nodiscard]] Scroll camera() const { return camera_; }
    /// The pixels from (x, y) of the world rightwards. The world repeats in every direction.
    void readPixels(int x, int y, std::span<Pixel> pixels) const;

    /// Whether the bitmap and the text are shown in front of the tiles.
    void setOverlaid(bool isOverlaid) { isOverlaid_ = isOverlaid; }
    [[nodiscard]] bool isOverlaid() const { return isOverlaid_; }

    /// The sprites that have covered a tile's pixel since the last takeTouched(), as a mask.
    void noteTouched(std::uint16_t sprites) { touched_ |= sprites; }
    [[nodiscard]] std::uint16_t touched() const { return touched_; }
    std::uint16_t takeTouched();

    /// False while it is as it was at power-on.
    [[nodiscard]] bool isInUse() const;
    [[nodiscard]] const PagedBytes& memory() const { return memory_; }

    void serialize(auto& archive) {
        archive.flag(isLarge_);
        archive.flag(isOverlaid_);
        archive.whole(transparent_, 0, kColorMask);
        archive.whole(mirroring_, 0, 3);
        archive.whole(columns_, 0, kLongestSide);
        archive.whole(rows_, 0, kLongestSide);
        archive.require((columns_ == 0) == (rows_ == 0) && columns_ * rows_ <= kMostCells);
        for (int* axis : {&camera_.x, &camera_.y}) archive.whole(*axis, -0x8000, 0xFFFF);
        for (std::uint16_t* mask : {&ownColors_, &touched_}) archive.whole(*mask, 0, 0xFFFF);
        memory_.serialize(archive, kMemorySize);
    }

    bool operator==(const Tiles&) const = default;

private:
    // The memory holds the patterns, the cells' tiles, their attributes, and the palettes.
    static constexpr std::size_t kCellsAt = kPatternBytes;
    static constexpr std::size_t kPalettesAt = kCellsAt + (2 * kMostCells);
    static constexpr std::size_t kMemorySize = kPalettesAt + PagedBytes::kPageSize;

    int fillCells(std::size_t first, int count, std::uint8_t tile);

    Scroll camera_;
    std::uint16_t columns_ = 0;  // of a map of a chosen size, or else 0
    std::uint16_t rows_ = 0;
    std::uint16_t ownColors_ = 0;  // a bit for each colour of palette 0 that has been set
    std::uint16_t touched_ = 0;
    std::uint8_t mirroring_ = 0;
    std::uint8_t transparent_ = 0;
    bool isLarge_ = false;
    bool isOverlaid_ = false;
    PagedBytes memory_;
};

}  // namespace nova::video
