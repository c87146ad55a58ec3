#include "console/storage.h"

#include <algorithm>
#include <iterator>

#include "lang/number.h"
#include "lang/source/charset.h"

namespace nova {

StoredNumbers Storage::storable(StoredNumbers numbers) {
    std::erase_if(numbers, [](const auto& entry) {
        return entry.first.empty() || entry.first.size() > kMostNameBytes ||
               !isOrdinary(entry.second);
    });
    while (numbers.size() > kMostNames) numbers.erase(std::prev(numbers.end()));
    return numbers;
}

void Storage::beginFrame(const Input& input) {
    requests_.clear();
    isFrameHelped_ = input.help == Help::DuringFrame;
    if (input.help != Help::None) noteHelp();
    if (input.storedChanges.empty()) return;
    for (const auto& [name, value] : input.storedChanges) {
        if (value) {
            numbers_[name] = *value;
        } else {
            numbers_.erase(name);
        }
    }
    numbers_ = storable(std::move(numbers_));
}

std::vector<StoredChange> Storage::changesToReach(const StoredNumbers& wanted) const {
    std::vector<StoredChange> changes;
    for (const auto& [name, value] : numbers_) {
        if (!wanted.contains(name)) changes.push_back({.name = name});
    }
    for (const auto& [name, value] : wanted) {
        const auto known = numbers_.find(name);
        if (known == numbers_.end() || known->second != value) changes.push_back({name, value});
    }
    return changes;
}

MaybeFault Storage::store(StoreRequest request) {
    if (request.name.empty() || countCharacters(request.name) > kLongestName) {
        return Fault(Error::FunctionCall, "A stored number's name has 1 to " +
                                              std::to_string(kLongestName) + " characters.");
    }
    const auto known = numbers_.find(request.name);
    if (known == numbers_.end() && numbers_.size() >= kMostNames) {
        return Fault(Error::OutOfMemory,
                     "A program can store " + std::to_string(kMostNames) + " numbers.");
    }
    const bool isBeaten = known != numbers_.end() && request.value <= known->second;
    if (request.onlyIfHigher && (isHelped_ || isBeaten)) return {};
    numbers_[request.name] = request.value;

    const auto earlier = std::ranges::find(requests_, request.name, &StoreRequest::name);
    if (earlier == requests_.end()) {
        requests_.push_back(std::move(request));
    } else {
        earlier->value = request.value;
        earlier->onlyIfHigher = earlier->onlyIfHigher && request.onlyIfHigher;
    }
    return {};
}

float Storage::recall(const std::string& name) const {
    const auto known = numbers_.find(name);
    return known == numbers_.end() ? 0 : known->second;
}

}  // namespace nova
