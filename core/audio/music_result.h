#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace nova::audio {

// Limits for one voice. The original machine had 40 kB for a whole program, and MUSIC PLAY must
// be able to prepare all the voices within a frame or two.
inline constexpr std::size_t kMaxMusicCharacters = 65536;
inline constexpr std::size_t kMaxMusicCommands = 65536;  ///< With repeats written out.
inline constexpr int kMaxRepeatDepth = 16;

enum class MusicError : std::uint8_t {
    None,
    EmptyText,  ///< BASIC's "I/O Error".
    ZeroLength,
    TooLong,
    NestedTooDeep,
    ExpandsTooFar,
};

/// The outcome of a MUSIC command. After an error, nothing has changed.
struct [[nodiscard]] MusicResult {
    MusicError error = MusicError::None;
    /// Characters and commands to be handled, each a few nanoseconds' work, for the console to
    /// charge. It depends only on the commands given, never on what is shared or cached.
    std::size_t work = 0;
    bool hasJunk = false;  ///< The new text has characters that mean nothing.

    [[nodiscard]] bool ok() const { return error == MusicError::None; }

    [[nodiscard]] std::string_view hint() const {
        switch (error) {
            case MusicError::None: break;
            case MusicError::EmptyText:
                return "The MUSIC string is empty. To empty the voices, use MUSIC CLEAR.";
            case MusicError::ZeroLength:
                return "A length in the MUSIC string is 0. Use 1 for a whole note, or 4 for a "
                       "quarter.";
            case MusicError::TooLong: return "A voice holds at most 65536 characters of music.";
            case MusicError::NestedTooDeep:
                return "The [ ] repeats in music can be nested at most 16 deep.";
            case MusicError::ExpandsTooFar:
                return "The repeats come to more than 65536 commands. To play for ever, use MUSIC "
                       "LOOP ON.";
        }
        return {};
    }
};

}  // namespace nova::audio
