#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "video/text_layer.h"

namespace nova {

/// Edits a line on the screen, for INPUT and the Ready prompt.
class LineEditor {
public:
    enum class Purpose : std::uint8_t {
        Reply,
        Command,  // Up and Down move onto other lines of the screen, to edit and enter those
    };

    static constexpr std::size_t kLongestReply = 255;
    static constexpr std::size_t kLongestCommand = 1000;  // fits on the smallest screen

    /// Starts an empty line at the cursor.
    void open(video::TextLayer& screen, Purpose purpose);
    /// Leaves the cursor after the line, below whatever was on the screen when it was opened.
    void close(video::TextLayer& screen);
    /// Gives the line, and closes, when the key is Enter.
    std::optional<std::string> press(char pressed, video::TextLayer& screen);

    [[nodiscard]] bool isOpen() const { return isOpen_; }
    [[nodiscard]] bool isEmpty() const { return text_.empty(); }

    void serialize(auto& archive) {
        constexpr auto kCells = static_cast<std::int64_t>(video::kMaxCells);
        archive.flag(isOpen_);
        if (!isOpen_) return;
        archive.choice(purpose_, Purpose::Command);
        archive.text(text_, video::kMaxCells);
        archive.whole(cursor_, 0, static_cast<std::int64_t>(text_.size()));
        archive.whole(firstCell_, -kCells, kCells);
        archive.whole(ownFirstCell_, -kCells, kCells);
    }

private:
    void insert(char character, video::TextLayer& screen);
    void erase(video::TextLayer& screen);
    void moveByRows(int rows, video::TextLayer& screen);
    void returnToOwnLine(video::TextLayer& screen);
    void drawFrom(std::size_t index, video::TextLayer& screen);
    void placeCursor(std::size_t index, video::TextLayer& screen) const;
    [[nodiscard]] std::size_t longest() const {
        return purpose_ == Purpose::Reply ? kLongestReply : kLongestCommand;
    }

    bool isOpen_ = false;
    Purpose purpose_ = Purpose::Reply;
    std::string text_;
    std::size_t cursor_ = 0;
    // Cells are counted from the top left of the screen.
    int firstCell_ = 0;     // of the line being edited
    int ownFirstCell_ = 0;  // of the line that was opened
};

}  // namespace nova
