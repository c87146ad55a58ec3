#include "console/line_editor.h"

#include <algorithm>

#include "console/input.h"

namespace nova {
namespace {

/// Blanks the row from the cursor on, and leaves the cursor where it is.
void blankRestOfRow(video::TextLayer& screen) {
    const auto [column, row] = screen.cursor();
    const auto cells = screen.cells().subspan(static_cast<std::size_t>(row) * screen.columns());
    for (int i = column; i < screen.columns(); ++i) cells[i].character = ' ';
}

}  // namespace

void LineEditor::open(video::TextLayer& screen, Purpose purpose) {
    *this = {};
    isOpen_ = true;
    purpose_ = purpose;
    firstCell_ = ownFirstCell_ = (screen.cursor().row * screen.columns()) + screen.cursor().column;
    if (purpose == Purpose::Command) blankRestOfRow(screen);
    screen.showCursor(true);
}

void LineEditor::close(video::TextLayer& screen) {
    if (!isOpen_) return;
    returnToOwnLine(screen);
    placeCursor(text_.size(), screen);
    screen.showCursor(false);
    isOpen_ = false;
}

std::optional<std::string> LineEditor::press(char pressed, video::TextLayer& screen) {
    switch (pressed) {
        case key::kEnter: close(screen); return text_;
        case key::kLeft: cursor_ -= cursor_ > 0 ? 1 : 0; break;
        case key::kRight: cursor_ += cursor_ < text_.size() ? 1 : 0; break;
        case key::kHome: cursor_ = 0; break;
        case key::kEnd: cursor_ = text_.size(); break;
        case key::kUp: moveByRows(-1, screen); break;
        case key::kDown: moveByRows(1, screen); break;
        case key::kDelete: erase(screen); break;
        case key::kBackspace:
            if (cursor_ == 0) break;
            --cursor_;
            erase(screen);
            break;
        default: insert(pressed, screen);
    }
    placeCursor(cursor_, screen);
    return std::nullopt;
}

void LineEditor::insert(char character, video::TextLayer& screen) {
    if (static_cast<std::uint8_t>(character) < ' ' || text_.size() >= longest()) return;
    // A line that outgrows its rows higher up would overwrite the one below it.
    const int end = firstCell_ + static_cast<int>(text_.size()) + 1;
    if (end % screen.columns() == 0 && !screen.continuesRowAbove(end / screen.columns())) {
        returnToOwnLine(screen);
    }
    text_.insert(cursor_, 1, character);
    drawFrom(cursor_++, screen);
}

void LineEditor::erase(video::TextLayer& screen) {
    if (cursor_ == text_.size()) return;
    text_.erase(cursor_, 1);
    text_ += ' ';  // rubs out the old last character
    drawFrom(cursor_, screen);
    text_.pop_back();
}

void LineEditor::moveByRows(int rows, video::TextLayer& screen) {
    const auto [column, oldRow] = screen.cursor();
    const int row = oldRow + rows;
    if (purpose_ != Purpose::Command || row < 0 || row >= screen.rows()) return;
    int first = row;
    while (first > 0 && screen.continuesRowAbove(first)) --first;
    if (first * screen.columns() > ownFirstCell_) return;

    int rowCount = 1;
    while (screen.continuesRowAbove(first + rowCount)) ++rowCount;
    firstCell_ = first * screen.columns();
    text_ = screen.textOfRows(first, rowCount);
    cursor_ = std::min<std::size_t>(((row - first) * screen.columns()) + column, text_.size());
}

/// A line taken from higher up moves to the bottom, where it and its output overwrite nothing.
void LineEditor::returnToOwnLine(video::TextLayer& screen) {
    if (firstCell_ == ownFirstCell_) return;
    const int columns = screen.columns();
    const int rowAfter = ((firstCell_ + static_cast<int>(text_.size())) / columns) + 1;
    firstCell_ = std::max(ownFirstCell_, std::min(rowAfter, screen.rows() - 1) * columns);
    ownFirstCell_ = firstCell_;
    placeCursor(0, screen);
    blankRestOfRow(screen);
    drawFrom(0, screen);
}

void LineEditor::drawFrom(std::size_t index, video::TextLayer& screen) {
    placeCursor(index, screen);
    for (; index < text_.size(); ++index) {
        if (screen.print(static_cast<std::uint8_t>(text_[index])) == video::PrintEffect::Scrolled) {
            firstCell_ -= screen.columns();
            ownFirstCell_ -= screen.columns();
        }
        if (purpose_ == Purpose::Command && screen.cursor().column == 0) blankRestOfRow(screen);
    }
}

void LineEditor::placeCursor(std::size_t index, video::TextLayer& screen) const {
    const int cell = std::max(firstCell_ + static_cast<int>(index), 0);
    screen.setCursor(cell % screen.columns(), cell / screen.columns());
}

}  // namespace nova
