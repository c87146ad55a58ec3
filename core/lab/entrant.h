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

/// A game for the lab to play, compiled with its own bot or with another in its place.
class Entrant {
public:
    Entrant(const std::string& mainFile, std::string_view text, const FileReader& readFile,
            const std::optional<Bot>& bot = std::nullopt);

    [[nodiscard]] const Compilation& compilation() const { return compilation_; }
    /// The file of the game's own bot. Empty if it has none.
    [[nodiscard]] const std::string& botFile() const { return botFile_; }
    /// Why it cannot play in the lab, though it compiles. Nothing if it can.
    [[nodiscard]] std::optional<std::string> refusal() const;
    /// Why it can take no other bot than its own. Nothing if it can.
    [[nodiscard]] std::optional<std::string> refusalOfBots() const;
    /// If a fault lies in a bot that has replaced the game's own, makes it name that bot's file.
    void attribute(Diagnostic& fault) const;

private:
    Compilation compilation_;
    std::string botFile_;
    std::optional<std::string> guestFile_;  // of the bot that has taken its place
};

}  // namespace nova::lab
