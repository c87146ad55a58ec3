#include "console/storage.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "lang/number.h"
#include "lang/source/charset.h"

namespace nova {
namespace {

bool isStorableName(const std::string& name) {
    return !name.empty() && name.size() <= Storage::kMostNameBytes;
}

bool isBlock(std::string_view name) {
    return name.starts_with(stored_block::kMark);
}

/// Whether the blocks would be within their limit, with this one in place of any of its name.
bool hasRoomForBlock(const StoredStrings& strings, const StoreRequest& block) {
    std::size_t bytes = stored_block::bytesIn(*block.text);
    for (const auto& [name, text] : strings) {
        if (isBlock(name) && name != block.name) bytes += stored_block::bytesIn(text);
    }
    return bytes <= stored_block::kMostBytes;
}

}  // namespace

StoredNumbers Storage::storable(StoredNumbers numbers) {
    std::erase_if(numbers, [](const auto& entry) {
        return !isStorableName(entry.first) || !std::isfinite(entry.second);
    });
    while (numbers.size() > kMostNames) numbers.erase(std::prev(numbers.end()));
    return numbers;
}

StoredStrings Storage::storableStrings(StoredStrings strings) {
    std::size_t room = stored_block::kMostBytes;
    std::erase_if(strings, [&room](const auto& entry) {
        const auto& [name, text] = entry;
        if (!isStorableName(name) || text.empty() || text.size() > kMostTextBytes) return true;
        if (!isBlock(name)) return toConsoleText(text).size() > limits::kStringBytes;
        if (stored_block::bytesIn(text) > room) return true;
        room -= stored_block::bytesIn(text);
        return false;
    });
    while (strings.size() > kMostNames) strings.erase(std::prev(strings.end()));
    return strings;
}

bool Storage::hasMore() const {
    return !strings().empty() || std::ranges::any_of(numbers_, [](const auto& entry) {
        return toNumber(entry.second) != entry.second;
    });
}

void Storage::beginFrame(const Input& input) {
    requests_.clear();
    isFrameHelped_ = input.help == Help::DuringFrame;
    if (input.help != Help::None) noteHelp();
    if (input.storedChanges.empty()) return;
    StoredStrings& strings = strings_.write();
    for (const auto& [name, value, text] : input.storedChanges) {
        if (text) {
            strings[name] = *text;
        } else if (value) {
            numbers_[name] = *value;
        } else {
            numbers_.erase(name);
        }
    }
    numbers_ = storable(std::move(numbers_));
    strings = storableStrings(std::move(strings));
}

std::vector<StoredChange> Storage::changesToReach(const StoredNumbers& wanted,
                                                  const StoredStrings& wantedStrings) const {
    std::vector<StoredChange> changes;
    for (const auto& [name, value] : numbers_) {
        if (!wanted.contains(name)) changes.push_back({.name = name});
    }
    for (const auto& [name, value] : wanted) {
        const auto known = numbers_.find(name);
        if (known == numbers_.end() || known->second != value) changes.push_back({name, value});
    }
    for (const auto& [name, text] : strings()) {
        if (!wantedStrings.contains(name)) changes.push_back({.name = name, .text = ""});
    }
    for (const auto& [name, text] : wantedStrings) {
        if (recallString(name) != text) changes.push_back({.name = name, .text = text});
    }
    return changes;
}

MaybeFault Storage::store(StoreRequest request) {
    const std::size_t length = countCharacters(request.name) - (isBlock(request.name) ? 1 : 0);
    if (length == 0 || length > kLongestName) {
        return Fault(Error::FunctionCall, "The name of something stored has 1 to " +
                                              std::to_string(kLongestName) + " characters.");
    }
    const bool isFull = request.text
                            ? !strings().contains(request.name) && strings().size() >= kMostNames
                            : !numbers_.contains(request.name) && numbers_.size() >= kMostNames;
    if (isFull && request.text != "") {
        return Fault(Error::OutOfMemory, "A program can store " + std::to_string(kMostNames) +
                                             (request.text ? " strings." : " numbers."));
    }
    if (isBlock(request.name) && !hasRoomForBlock(strings(), request)) {
        return Fault(Error::OutOfMemory, "A program can keep " +
                                             std::to_string(stored_block::kMostBytes) +
                                             " bytes in blocks. XSAVE name$,0,0 removes one.");
    }
    if (request.text == "") {
        strings_.write().erase(request.name);
    } else if (request.text) {
        strings_.write()[request.name] = *request.text;
    } else {
        const bool isBeaten =
            numbers_.contains(request.name) && request.value <= recall(request.name);
        if (request.onlyIfHigher && (isHelped_ || isBeaten)) return {};
        numbers_[request.name] = request.value;
    }

    const auto earlier = std::ranges::find_if(requests_, [&](const StoreRequest& other) {
        return other.name == request.name && other.text.has_value() == request.text.has_value();
    });
    if (earlier == requests_.end()) {
        requests_.push_back(std::move(request));
    } else {
        earlier->value = request.value;
        earlier->text = std::move(request.text);
        earlier->onlyIfHigher = earlier->onlyIfHigher && request.onlyIfHigher;
    }
    return {};
}

std::string_view Storage::recallString(const std::string& name) const {
    const auto known = strings().find(name);
    return known == strings().end() ? std::string_view() : known->second;
}

double Storage::recall(const std::string& name) const {
    const auto known = numbers_.find(name);
    return known == numbers_.end() ? 0 : known->second;
}

}  // namespace nova
