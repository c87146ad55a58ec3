#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lang/compile.h"
#include "lang/source/source.h"

/// A game has one bot: the file that its main file includes from a folder called bots. Another bot
/// plays by taking that file's place.
namespace nova::lab {

struct Bot {
    std::string file;  // what to call it in a message
    std::string text;
};

/// Whether this text is a bot, and not a game.
[[nodiscard]] bool isBot(std::string_view text);

/// A version of a game, as it is entered for the lab.
class Entrant {
public:
    Entrant(const std::string& mainFile, std::string_view text, const FileReader& readFile,
            const std::optional<Bot>& bot = std::nullopt);

    [[nodiscard]] const Compilation& compilation() const { return compilation_; }
    /// The file of the game's own bot. Empty if it has none.
    [[nodiscard]] const std::string& botFile() const { return botFile_; }
    /// Why it cannot play in the lab, though it compiles. Nothing if it can.
    [[nodiscard]] std::optional<std::string> refusal() const;
    /// Names the file in which a fault is to be mended.
    void attribute(Diagnostic& fault) const;

private:
    Compilation compilation_;
    std::string botFile_;
    std::optional<std::string> guestFile_;  // of the bot that has taken its place
};

}  // namespace nova::lab
