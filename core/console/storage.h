#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/input.h"
#include "console/stored_blocks.h"
#include "lang/fault.h"
#include "lang/limits.h"
#include "video/copy_on_write.h"

namespace nova {

/// The numbers that a program keeps between visits, by their names in UTF-8.
using StoredNumbers = std::map<std::string, double, std::less<>>;
/// Its strings, in UTF-8 too. An empty one is not kept. A number may have the same name.
/// The blocks of XSAVE are among them (stored_blocks.h).
using StoredStrings = std::map<std::string, std::string, std::less<>>;

/// Asks the host to keep a number or a string.
struct StoreRequest {
    std::string name;
    double value = 0;
    bool onlyIfHigher = false;        // than what the host holds by now, perhaps from another tab
    std::optional<std::string> text;  // in place of the value. An empty one removes the string

    bool operator==(const StoreRequest&) const = default;
};

/// The console's own copy of what is stored, this frame's changes to them, and whether the game
/// at hand may set a record.
class Storage {
public:
    static constexpr std::size_t kMostNames = 256;
    static constexpr std::size_t kLongestName = 64;
    static constexpr std::size_t kMostNameBytes = 4 * kLongestName;  // in UTF-8
    static constexpr std::size_t kMostTextBytes = stored_block::kLongestText;

    Storage(StoredNumbers numbers, StoredStrings strings) : numbers_(storable(std::move(numbers))) {
        strings_.write() = storableStrings(std::move(strings));
    }

    /// Drops the entries that no program could have stored, since a save could not hold them.
    [[nodiscard]] static StoredNumbers storable(StoredNumbers numbers);
    [[nodiscard]] static StoredStrings storableStrings(StoredStrings strings);

    void beginFrame(const Input& input);
    /// A record, which is a request that is `onlyIfHigher`, is ignored in a game that had help.
    [[nodiscard]] MaybeFault store(StoreRequest request);
    [[nodiscard]] double recall(const std::string& name) const;
    [[nodiscard]] std::string_view recallString(const std::string& name) const;

    void beginGame() { isHelped_ = isFrameHelped_; }
    void noteHelp() { isHelped_ = true; }
    [[nodiscard]] bool isHelped() const { return isHelped_; }

    [[nodiscard]] const StoredNumbers& numbers() const { return numbers_; }
    [[nodiscard]] const StoredStrings& strings() const { return strings_.read(); }
    /// The input that would make numbers() and strings() the same as those wanted.
    [[nodiscard]] std::vector<StoredChange> changesToReach(
        const StoredNumbers& wanted, const StoredStrings& wantedStrings) const;
    /// At most one for each number and each string.
    [[nodiscard]] const std::vector<StoreRequest>& requests() const { return requests_; }

    void serialize(auto& archive) {
        std::vector<std::pair<std::string, double>> entries;
        if (!archive.isReading()) entries.assign(numbers_.begin(), numbers_.end());
        archive.list(entries, kMostNames, [&](auto& entry) {
            archive.text(entry.first, kMostNameBytes);
            archive.number(entry.second);
        });
        numbers_ = {entries.begin(), entries.end()};
    }

    /// Whether it holds what serialize() leaves out: a string, or the digits of a wide number.
    [[nodiscard]] bool hasMore() const;
    void serializeMore(auto& archive) {
        for (auto& [name, value] : numbers_) archive.real(value);
        std::vector<std::pair<std::string, std::string>> entries;
        if (!archive.isReading()) entries.assign(strings().begin(), strings().end());
        archive.list(entries, kMostNames, [&](auto& entry) {
            archive.text(entry.first, kMostNameBytes);
            archive.text(entry.second, kMostTextBytes);
        });
        if (archive.isReading())
            strings_.write() = storableStrings({entries.begin(), entries.end()});
    }

    void serializeHelp(auto& archive) { archive.flag(isHelped_); }

private:
    StoredNumbers numbers_;
    video::CopyOnWrite<StoredStrings> strings_;
    std::vector<StoreRequest> requests_;
    bool isHelped_ = false;
    bool isFrameHelped_ = false;
};

}  // namespace nova
