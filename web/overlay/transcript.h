#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "debug/reading.h"
#include "overlay/box.h"

namespace nova::web {

/// What the overlay drew in its latest frame, and where. A canvas has no DOM, so this is how the
/// shell reads it to a screen reader, and how the browser tests find a button or a sentence.
class Transcript {
public:
    enum class Kind : std::uint8_t { Text, Control, Region, MazeLabel, MazeMark, Cursor };

    void clear() { entries_.clear(); }
    void note(Kind kind, std::string_view label, const Box& box, bool isOn = false);
    /// A list, with boxes in CSS pixels.
    [[nodiscard]] debug::Reading read() const;
    /// The words of the panels, with a line for each row of them.
    [[nodiscard]] std::string plainText() const;

private:
    struct Entry {
        Kind kind = Kind::Text;
        std::string label;
        Box box;
        bool isOn = false;
        bool isInView = false;
    };

    std::vector<Entry> entries_;
};

/// That of the module's one overlay.
[[nodiscard]] Transcript& transcript();

}  // namespace nova::web
