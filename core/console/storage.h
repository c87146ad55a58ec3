#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "console/input.h"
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

/// The console's own copy of the stored numbers, this frame's changes to them, and whether the game
/// at hand may set a record.
class Storage {
public:
    static constexpr std::size_t kMostNames = 256;
    static constexpr std::size_t kLongestName = 64;
    static constexpr std::size_t kMostNameBytes = 4 * kLongestName;  // in UTF-8

    explicit Storage(StoredNumbers numbers) : numbers_(storable(std::move(numbers))) {}

    /// Without any that no program could have stored, and that a save could not hold.
    [[nodiscard]] static StoredNumbers storable(StoredNumbers numbers);

    void beginFrame(const Input& input);
    /// A record, which is a request that is `onlyIfHigher`, is ignored in a game that had help.
    [[nodiscard]] MaybeFault store(StoreRequest request);
    [[nodiscard]] float recall(const std::string& name) const;

    void beginGame() { isHelped_ = isFrameHelped_; }
    void noteHelp() { isHelped_ = true; }
    [[nodiscard]] bool isHelped() const { return isHelped_; }

    [[nodiscard]] const StoredNumbers& numbers() const { return numbers_; }
    /// The input that would make numbers() the same as `wanted`.
    [[nodiscard]] std::vector<StoredChange> changesToReach(const StoredNumbers& wanted) const;
    /// At most one for each name.
    [[nodiscard]] const std::vector<StoreRequest>& requests() const { return requests_; }

    void serialize(auto& archive) {
        std::vector<std::pair<std::string, float>> entries;
        if (!archive.isReading()) entries.assign(numbers_.begin(), numbers_.end());
        archive.list(entries, kMostNames, [&](auto& entry) {
            archive.text(entry.first, kMostNameBytes);
            archive.number(entry.second);
        });
        numbers_ = {entries.begin(), entries.end()};
    }

    void serializeHelp(auto& archive) { archive.flag(isHelped_); }

private:
    StoredNumbers numbers_;
    std::vector<StoreRequest> requests_;
    bool isHelped_ = false;
    bool isFrameHelped_ = false;
};

}  // namespace nova
