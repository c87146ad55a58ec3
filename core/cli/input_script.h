#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/input.h"
#include "lang/diagnostic.h"

namespace nova::cli {

/// An input file, played a frame at a time. docs/make/command-line.md has its format.
class InputScript {
public:
    /// Takes the file's lines, or gives what is wrong with the first bad one.
    [[nodiscard]] std::optional<Diagnostic> read(const std::string& name, std::string_view bytes);

    /// Frames must be asked for in order.
    [[nodiscard]] Input inputFor(std::uint32_t frame);
    [[nodiscard]] bool isFinished() const { return next_ == events_.size(); }
    [[nodiscard]] bool hasMoreTyping() const;

private:
    struct Event {
        std::uint32_t frame = 0;
        bool isSecondPlayer = false;
        std::optional<std::uint8_t> held;
        std::uint8_t swiped = 0;
        std::string keys;
        std::optional<StoredChange> stored;
        std::optional<std::uint8_t> preferences;
        bool movesPointer = false;
        std::optional<Pointer> pointer;
    };

    /// Gives what is wrong, or an empty string. It leaves `line` at the word concerned.
    static std::string parse(std::string_view& line, Event& event);
    /// The same for the rest of a line that names a swipe or buttons.
    static std::string parseController(std::string_view& line, Event& event);

    std::vector<Event> events_;
    std::size_t next_ = 0;
    std::uint8_t held_ = 0;
    std::uint8_t secondHeld_ = 0;
    std::uint8_t preferences_ = 0;
    std::optional<Pointer> pointer_;
};

}  // namespace nova::cli
