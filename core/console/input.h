#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/key_names.h"

namespace nova {

/// The bits of PAD(0).
namespace button {
inline constexpr std::uint8_t kUp = 1;
inline constexpr std::uint8_t kLeft = 2;
inline constexpr std::uint8_t kDown = 4;
inline constexpr std::uint8_t kRight = 8;
inline constexpr std::uint8_t kA = 16;
inline constexpr std::uint8_t kB = 32;
inline constexpr std::uint8_t kStart = 64;
/// In the order of their bits.
inline constexpr std::array<std::string_view, 7> kNames = {"UP", "LEFT", "DOWN", "RIGHT",
                                                           "A",  "B",    "START"};
}  // namespace button

/// Keys that are not characters, as GET gives them.
namespace key {
inline constexpr char kHome = 1;
inline constexpr char kEscape = 3;
inline constexpr char kEnd = 5;
inline constexpr char kBackspace = 8;
inline constexpr char kEnter = 13;
inline constexpr char kLeft = 28;
inline constexpr char kRight = 29;
inline constexpr char kUp = 30;
inline constexpr char kDown = 31;
inline constexpr char kDelete = 127;
}  // namespace key

/// How the player would like the picture to be, as PREFERS tells it.
namespace preference {
inline constexpr std::uint8_t kSteady = 1;  // nothing blinks or flashes
inline constexpr std::uint8_t kMarks = 2;   // nothing is told apart by colour alone
/// In the order of their bits.
inline constexpr std::array<std::string_view, 2> kNames = {"STEADY", "MARKS"};
}  // namespace preference

/// A use of rewind, slow motion, a loaded state or the debugger. It bars records for one game.
enum class Help : std::uint8_t {
    None,
    BeforeFrame,  // so a game that begins in the frame has had none
    DuringFrame,
};

/// A stored number or string that the host holds at another value than the console does.
struct StoredChange {
    std::string name;
    std::optional<double> value;      // nothing if the host has no such number
    std::optional<std::string> text;  // if it is the string of that name; empty if there is none

    bool operator==(const StoredChange&) const = default;
};

/// A mouse over the picture, or a finger on it. The place is in the pixels of sprites and drawing.
struct Pointer {
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    bool isDown = false;

    void serialize(auto& archive) {
        archive.whole(x, 0, 0xFFFF);
        archive.whole(y, 0, 0xFFFF);
        archive.flag(isDown);
    }

    bool operator==(const Pointer&) const = default;
};

/// What a second player does, as PAD(2) and PAD(3) tell it. None of it types a key.
struct SecondController {
    std::uint8_t buttons = 0;
    /// The direction of a swipe, in the frame that it happens. It counts as a short press too.
    std::uint8_t swipe = 0;

    [[nodiscard]] std::uint8_t held() const { return buttons | swipe; }

    void serialize(auto& archive) {
        archive.byte(buttons);
        archive.byte(swipe);
    }

    bool operator==(const SecondController&) const = default;
};

/// All that the players do in one frame. The host holds a shorter press for the whole frame.
struct Input {
    /// Held on the keyboard, whose presses are in `keys` already.
    std::uint8_t keyButtons = 0;
    /// Held on a gamepad or a touch screen. The console queues a key for each new press.
    std::uint8_t padButtons = 0;
    /// The direction of a swipe, in the frame that it happens. It counts as a short press too.
    std::uint8_t swipeButtons = 0;
    /// Typed since the last frame, in console text (lang/source/charset.h).
    std::string keys;
    /// They are input, and not a setting, so that a replay holds every change of them.
    std::uint8_t preferences = 0;
    /// These three are input for the same reason: a program can see them.
    Help help = Help::None;
    std::vector<StoredChange> storedChanges;
    KeyNames keyNames;
    /// Nothing while no finger is down and no mouse is over the picture.
    std::optional<Pointer> pointer;
    SecondController second = {};

    [[nodiscard]] bool isPointerDown() const { return pointer && pointer->isDown; }

    bool operator==(const Input&) const = default;
};

}  // namespace nova
