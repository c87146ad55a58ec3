#include "console/input_log.h"

#include <algorithm>
#include <iterator>

namespace nova {

void InputLog::add(std::uint32_t frame, const Input& input) {
    if (changes.empty() || changes.back().input != input) changes.push_back({frame, input});
}

Input InputLog::at(std::uint32_t frame) const {
    const auto after = std::ranges::upper_bound(changes, frame, {}, &Change::frame);
    return after == changes.begin() ? Input{} : std::prev(after)->input;
}

std::size_t InputLog::countStoredChanges() const {
    std::size_t count = 0;
    for (const Change& change : changes) {
        for (const StoredChange& stored : change.input.storedChanges)
            count += 1 + (stored.text ? stored.text->size() / sizeof(StoredChange) : 0);
    }
    return count;
}

void InputLog::trim(std::uint32_t first, std::uint32_t last) {
    changes.erase(std::ranges::upper_bound(changes, last, {}, &Change::frame), changes.end());
    const auto after = std::ranges::upper_bound(changes, first, {}, &Change::frame);
    if (after != changes.begin()) changes.erase(changes.begin(), std::prev(after));
}

}  // namespace nova
