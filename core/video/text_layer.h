#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "video/palette.h"
#include "video/screen.h"

namespace nova::video {

struct ColorPair {
    std::uint8_t foreground = 0;
    std::uint8_t background = 0;

    /// From a colour byte: background * 16 + foreground.
    [[nodiscard]] static constexpr ColorPair unpack(int byte) {
        return {static_cast<std::uint8_t>(byte & kColorMask),
                static_cast<std::uint8_t>((byte >> 4) & kColorMask)};
    }
    [[nodiscard]] constexpr std::uint8_t packed() const {
        return static_cast<std::uint8_t>((background << 4) | foreground);
    }

    bool operator==(const ColorPair&) const = default;
};

struct Cell {
    static constexpr std::uint8_t kFlash = 1;

    std::uint8_t character = ' ';
    std::uint8_t colors = 0x0F;  // a packed ColorPair
    std::uint8_t attributes = 0;
    bool seeThrough = true;  // its background was the screen's when it was written

    bool operator==(const Cell&) const = default;
};

struct Cursor {
    int column = 0;
    int row = 0;

    bool operator==(const Cursor&) const = default;
};

/// What printing a character did besides writing one cell, so that the caller can charge for it.
enum class PrintEffect : std::uint8_t { None, Scrolled, Cleared };

/// A grid of characters with a cursor and the style of the next output.
class TextLayer {
public:
    // Control codes. The others below 32 are ignored.
    static constexpr std::uint8_t kBackspace = 8;
    static constexpr std::uint8_t kLineFeed = 10;
    static constexpr std::uint8_t kClear = 12;
    static constexpr std::uint8_t kReturn = 13;
    static constexpr std::uint8_t kHome = 19;

    // Bits of flags().
    static constexpr std::uint8_t kReverse = 1;
    static constexpr std::uint8_t kUsePair = 2;
    static constexpr std::uint8_t kFlashing = 4;

    PrintEffect print(std::uint8_t code);
    void clear();

    /// Takes the grid of `screen` and clears it.
    void resize(const Screen& screen);
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }

    /// Moves the cursor to the nearest cell.
    void setCursor(int column, int row);
    /// `LOCATE`, which first takes the row modulo 64.
    void locate(int column, int row) { setCursor(column, row % 64); }
    [[nodiscard]] Cursor cursor() const { return cursor_; }
    void showCursor(bool shown) { cursorShown_ = shown; }
    [[nodiscard]] bool cursorShown() const { return cursorShown_; }

    void setForeground(int color) { colors_.foreground = color & kColorMask; }
    void setBackground(int color) { colors_.background = color & kColorMask; }
    [[nodiscard]] std::uint8_t foreground() const { return colors_.foreground; }
    [[nodiscard]] std::uint8_t background() const { return colors_.background; }

    /// Later output swaps its colours.
    void reverse() { flags_ = (flags_ | kReverse) & ~kUsePair; }
    /// Later output uses these colours.
    void reverse(int foreground, int background);
    void reverseOff() { flags_ &= ~(kReverse | kUsePair); }
    void setFlash(bool on) { flags_ = on ? flags_ | kFlashing : flags_ & ~kFlashing; }

    void setFlags(std::uint8_t flags) { flags_ = flags; }
    [[nodiscard]] std::uint8_t flags() const { return flags_; }
    void setReversePair(ColorPair pair) { reversePair_ = pair; }
    [[nodiscard]] ColorPair reversePair() const { return reversePair_; }

    /// The colours that output in `color` takes, given the background and the reverse state.
    [[nodiscard]] ColorPair styled(std::uint8_t color) const;

    /// The visible cells, row by row.
    [[nodiscard]] std::span<Cell> cells() { return {cells_.data(), cellCount()}; }
    [[nodiscard]] std::span<const Cell> cells() const { return {cells_.data(), cellCount()}; }
    /// A space outside the grid.
    [[nodiscard]] std::uint8_t characterAt(int column, int row) const;
    /// The characters of `count` rows that start at `first`, without the spaces at their end.
    [[nodiscard]] std::string textOfRows(int first, int count = 1) const;
    /// Whether output wrapped into `row`, which makes one logical line of it and the row above.
    [[nodiscard]] bool continuesRowAbove(int row) const;

    /// It must have its size already.
    void serialize(auto& archive) {
        archive.whole(cursor_.column, 0, columns_ - 1);
        archive.whole(cursor_.row, 0, rows_ - 1);
        archive.flag(cursorShown_);
        archive.byte(flags_);
        for (ColorPair* pair : {&colors_, &reversePair_}) {
            archive.whole(pair->foreground, 0, kColorMask);
            archive.whole(pair->background, 0, kColorMask);
        }
        for (Cell& cell : cells()) {
            for (std::uint8_t* byte : {&cell.character, &cell.colors, &cell.attributes})
                archive.byte(*byte);
            archive.flag(cell.seeThrough);
        }
        for (bool& continues : std::span(continued_).first(rows_)) archive.flag(continues);
    }

    bool operator==(const TextLayer&) const = default;

private:
    [[nodiscard]] std::size_t cellCount() const {
        return static_cast<std::size_t>(columns_) * rows_;
    }
    [[nodiscard]] Cell& cellAtCursor() { return cells_[(cursor_.row * columns_) + cursor_.column]; }
    [[nodiscard]] Cell blank() const { return {.colors = colors_.packed()}; }
    PrintEffect printGlyph(std::uint8_t code);
    PrintEffect moveDown(bool wrapping);
    void scroll();

    std::array<Cell, kMaxCells> cells_{};
    std::array<bool, kMaxRows> continued_{};
    int columns_ = kScreens[0].columns;
    int rows_ = kScreens[0].rows;
    Cursor cursor_;
    bool cursorShown_ = false;
    ColorPair colors_{.foreground = 15, .background = 0};
    ColorPair reversePair_;
    std::uint8_t flags_ = 0;
};

}  // namespace nova::video
