#include "lang/item_list.h"

#include <algorithm>

#include "lang/text.h"

namespace nova {

Item readItem(std::string_view list, std::size_t& position) {
    const auto takeUpTo = [&](std::string_view stops) {
        const std::size_t start = std::min(position, list.size());
        position = std::min(list.find_first_of(stops, start), list.size());
        return list.substr(start, position - start);
    };
    position = skipWhile(list, position, isBlank);
    if (charAt(list, position) != '"') return {.text = std::string(takeUpTo(",:"))};

    ++position;
    Item item{.text = std::string(takeUpTo("\"")), .isQuoted = true};
    ++position;
    item.hasJunk = !trimmed(takeUpTo(",:")).empty();
    return item;
}

}  // namespace nova
