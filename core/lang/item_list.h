#pragma once

#include <string>
#include <string_view>

namespace nova {

/// One item of a DATA statement or of a reply to INPUT.
struct Item {
    std::string text;
    bool isQuoted = false;
    bool hasJunk = false;  // something follows the closing quote
};

/// Reads the item at `position`, and leaves that at the comma, colon or end which follows it.
[[nodiscard]] Item readItem(std::string_view list, std::size_t& position);

}  // namespace nova
