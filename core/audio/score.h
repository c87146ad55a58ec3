#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "audio/mml_reader.h"
#include "audio/music_result.h"

namespace nova::audio {

/// One voice's MML text, known to be free of errors and within the limits. Copies share the text.
class Score {
public:
    /// Takes time in proportion to `more` alone. The work reported also pays, in advance, for
    /// turning the addition into a Sequence.
    MusicResult append(std::string_view more);

    [[nodiscard]] std::string_view text() const { return text_ ? *text_ : std::string_view(); }
    [[nodiscard]] bool empty() const { return !text_; }

private:
    /// Counts what the repeats come to, without writing them out.
    struct Checker {
        MusicError check(std::string_view text, std::size_t end);
        MusicError count(const Command& command);

        MmlReader reader;
        std::uint64_t commands = 0;
        std::array<std::uint32_t, kMaxRepeatDepth> commandsBeforeRepeat{};
        int depth = 0;
        std::size_t junkEnd = 0;  // where the latest junk ends
    };

    std::shared_ptr<std::string> text_;  // copied before a change, if shared
    Checker settled_;                    // stops short of commands that more text could change
    std::uint64_t commands_ = 0;
};

}  // namespace nova::audio
