#pragma once

#include <string>
#include <string_view>

namespace nova::cli {

/// A file's text as UTF-8. A byte-order mark names the encoding. A file with none is UTF-8, or
/// failing that Latin-1 in its Windows form. Bytes that do not fit their encoding, or are more than
/// a program may have, come back as they are, for the core to refuse in its own words.
[[nodiscard]] std::string decodeFile(std::string_view bytes);

}  // namespace nova::cli
