#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nova {

/// Undoes what editors and web pages do to a listing: it gives LF line ends, drops a final Ctrl-Z,
/// and mends typographic spaces, quotes and dashes. Lines keep their numbers. Empty if it is given
/// binary data, or anything else that is not UTF-8.
[[nodiscard]] std::optional<std::string> cleanText(std::string_view utf8);

/// Why cleanText refused these bytes, in words that follow the name of their file.
[[nodiscard]] std::string whyNotText(std::string_view bytes);

}  // namespace nova
