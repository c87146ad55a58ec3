#include "video/text_layer.h"

#include <algorithm>

namespace nova::video {

PrintEffect TextLayer::print(std::uint8_t code) {
    if (code >= ' ') return printGlyph(code);
    switch (code) {
        case kBackspace:
            cursor_.column = std::max(cursor_.column - 1, 0);
            cellAtCursor() = blank();
            break;
        case kLineFeed: return moveDown(false);
        case kClear: clear(); return PrintEffect::Cleared;
        case kReturn: cursor_.column = 0; break;
        case kHome: cursor_ = {}; break;
        default: break;
    }
    return PrintEffect::None;
}

void TextLayer::clear() {
    std::ranges::fill(cells(), blank());
    continued_.fill(false);
    cursor_ = {};
}

void TextLayer::resize(const Screen& screen) {
    cells_.fill({});  // so that cells out of sight never make two equal screens compare unequal
    columns_ = screen.columns;
    rows_ = screen.rows;
    clear();
}

void TextLayer::setCursor(int column, int row) {
    cursor_ = {std::clamp(column, 0, columns_ - 1), std::clamp(row, 0, rows_ - 1)};
}

void TextLayer::reverse(int foreground, int background) {
    flags_ |= kReverse | kUsePair;
    reversePair_.foreground = foreground & kColorMask;
    reversePair_.background = background & kColorMask;
}

ColorPair TextLayer::styled(std::uint8_t color) const {
    if ((flags_ & kReverse) == 0) return {.foreground = color, .background = background()};
    if ((flags_ & kUsePair) != 0) return reversePair_;
    return {.foreground = background(), .background = color};
}

std::uint8_t TextLayer::characterAt(int column, int row) const {
    if (column < 0 || column >= columns_ || row < 0 || row >= rows_) return ' ';
    return cells_[(row * columns_) + column].character;
}

std::string TextLayer::textOfRows(int first, int count) const {
    std::string text;
    for (int row = first; row < first + count; ++row) {
        for (int column = 0; column < columns_; ++column)
            text += static_cast<char>(characterAt(column, row));
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

bool TextLayer::continuesRowAbove(int row) const {
    return row > 0 && row < rows_ && continued_[row];
}

PrintEffect TextLayer::printGlyph(std::uint8_t code) {
    const ColorPair colors = styled(foreground());
    cellAtCursor() = {.character = code,
                      .colors = colors.packed(),
                      .attributes = (flags_ & kFlashing) != 0 ? Cell::kFlash : std::uint8_t{0},
                      .seeThrough = colors.background == background()};
    if (++cursor_.column < columns_) return PrintEffect::None;
    cursor_.column = 0;
    return moveDown(true);
}

PrintEffect TextLayer::moveDown(bool wrapping) {
    const bool atBottom = cursor_.row == rows_ - 1;
    if (atBottom) {
        scroll();
    } else {
        ++cursor_.row;
    }
    continued_[cursor_.row] = wrapping;
    return atBottom ? PrintEffect::Scrolled : PrintEffect::None;
}

void TextLayer::scroll() {
    const std::span<Cell> grid = cells();
    std::copy(grid.begin() + columns_, grid.end(), grid.begin());
    std::ranges::fill(grid.last(columns_), blank());
    std::copy(continued_.begin() + 1, continued_.begin() + rows_, continued_.begin());
}

}  // namespace nova::video
