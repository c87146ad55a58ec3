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

}  // namespace

StoredNumbers Storage::storable(StoredNumbers numbers) {
    std::erase_if(numbers, [](const auto& entry) {
        return !isStorableName(entry.first) || !std::isfinite(entry.second);
    });
    while (numbers.size() > kMostNames) numbers.erase(std::prev(numbers.end()));
    return numbers;
}

StoredStrings Storage::storableStrings(StoredStrings strings) {
    std::erase_if(strings, [](const auto& entry) {
        const auto& [name, text] = entry;
        return !isStorableName(name) || text.empty() || text.size() > kMostTextBytes ||
               toConsoleText(text).size() > limits::kStringBytes;
    });
    while (strings.size() > kMostNames) strings.erase(std::prev(strings.end()));
    return strings;
}

bool Storage::hasMore() const {
    return !strings_.empty() || std::ranges::any_of(numbers_, [](const auto& entry) {
        return toNumber(entry.second) != entry.second;
    });
}

void Storage::beginFrame(const Input& input) {
    requests_.clear();
    isFrameHelped_ = input.help == Help::DuringFrame;
    if (input.help != Help::None) noteHelp();
    if (input.storedChanges.empty()) return;
    for (const auto& [name, value, text] : input.storedChanges) {
        if (text) {
            strings_[name] = *text;
        } else if (value) {
            numbers_[name] = *value;
        } else {
            numbers_.erase(name);
        }
    }
    numbers_ = storable(std::move(numbers_));
    strings_ = storableStrings(std::move(strings_));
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
    for (const auto& [name, text] : strings_) {
        if (!wantedStrings.contains(name)) changes.push_back({.name = name, .text = ""});
    }
    for (const auto& [name, text] : wantedStrings) {
        if (recallString(name) != text) changes.push_back({.name = name, .text = text});
    }
    return changes;
}

MaybeFault Storage::store(StoreRequest request) {
    if (request.name.empty() || countCharacters(request.name) > kLongestName) {
        return Fault(Error::FunctionCall, "The name of something stored has 1 to " +
                                              std::to_string(kLongestName) + " characters.");
    }
    const bool isFull = request.text
                            ? !strings_.contains(request.name) && strings_.size() >= kMostNames
                            : !numbers_.contains(request.name) && numbers_.size() >= kMostNames;
    if (isFull && request.text != "") {
        return Fault(Error::OutOfMemory, "A program can store " + std::to_string(kMostNames) +
                                             (request.text ? " strings." : " numbers."));
    }
    if (request.text == "") {
        strings_.erase(request.name);
    } else if (request.text) {
        strings_[request.name] = *request.text;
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

std::string Storage::recallString(const std::string& name) const {
    const auto known = strings_.find(name);
    return known == strings_.end() ? std::string() : known->second;
}

double Storage::recall(const std::string& name) const {
    const auto known = numbers_.find(name);
    return known == numbers_.end() ? 0 : known->second;
}

}  // namespace nova
