#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Source text and messages are UTF-8. A running program's strings are bytes of the console's own
/// character set, which has the layout of code page 437.
namespace nova {

/// Removes one UTF-8 character from the front of `text`. Removes one byte and gives nothing if
/// the text is malformed there.
[[nodiscard]] std::optional<char32_t> takeUtf8(std::string_view& text);

void appendUtf8(std::string& text, char32_t character);

[[nodiscard]] std::size_t countCharacters(std::string_view utf8);

/// Characters that the console lacks become question marks.
[[nodiscard]] std::string toConsoleText(std::string_view utf8);

[[nodiscard]] std::string toUtf8(std::string_view consoleText);

}  // namespace nova
