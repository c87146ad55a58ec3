#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "lang/fault.h"

namespace nova {

/// The numbers that a program keeps between visits, by their names in UTF-8.
using StoredNumbers = std::map<std::string, float, std::less<>>;

/// Asks the host to keep a number.
struct StoreRequest {
    std::string name;
    float value = 0;
    bool onlyIfHigher = false;  // than what the host holds by now, perhaps from another tab

    bool operator==(const StoreRequest&) const = default;
};

/// The console's own copy of the stored numbers, and this frame's changes to them.
class Storage {
public:
    static constexpr std::size_t kMostNames = 256;
    static constexpr std::size_t kLongestName = 64;

    explicit Storage(StoredNumbers numbers) : numbers_(std::move(numbers)) {}

    void beginFrame() { requests_.clear(); }
    [[nodiscard]] MaybeFault store(StoreRequest request);
    [[nodiscard]] float recall(const std::string& name) const;

    /// At most one for each name.
    [[nodiscard]] const std::vector<StoreRequest>& requests() const { return requests_; }

    void serialize(auto& archive) {
        std::vector<std::pair<std::string, float>> entries;
        if (!archive.isReading()) entries.assign(numbers_.begin(), numbers_.end());
        archive.list(entries, kMostNames, [&](auto& entry) {
            archive.text(entry.first, 4 * kLongestName);  // in UTF-8
            archive.number(entry.second);
        });
        numbers_ = {entries.begin(), entries.end()};
    }

private:
    StoredNumbers numbers_;
    std::vector<StoreRequest> requests_;
};

}  // namespace nova
