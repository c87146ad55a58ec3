#include "console/storage.h"

#include <algorithm>

#include "lang/source/charset.h"

namespace nova {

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
    if (request.onlyIfHigher && known != numbers_.end() && request.value <= known->second)
        return {};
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
