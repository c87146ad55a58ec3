#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nova {

/// Turns a file, as editors and web pages save it, into clean UTF-8 with LF line ends. It reads
/// UTF-8, UTF-16 and Latin-1, and mends typographic spaces, quotes and dashes. Lines keep their
/// numbers. Empty if the file is not text.
[[nodiscard]] std::optional<std::string> decodeText(std::string_view bytes);

}  // namespace nova
