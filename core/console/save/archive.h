#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nova::save {

/// Writes the fields of one block, or reads them back. A device lists its fields once, in a
/// `serialize(auto& archive)` that serves both ways. Reading checks every value's range; after the
/// first bad one, nothing more is changed.
class Archive {
public:
    /// For writing.
    Archive() = default;
    /// For reading. The bytes must outlive it.
    explicit Archive(std::string_view bytes) : unread_(bytes), isReading_(true) {}

    [[nodiscard]] bool isReading() const { return isReading_; }
    [[nodiscard]] bool isGood() const { return isGood_; }
    /// Whether the block being read ends here, before fields that were added to it later.
    [[nodiscard]] bool hasEnded() const { return isReading_ && unread_.empty(); }
    [[nodiscard]] const std::string& written() const { return written_; }
    [[nodiscard]] std::string takeWritten() { return std::move(written_); }

    /// A whole number or an enumeration, as 32 bits.
    template <typename T>
    void whole(T& value, std::int64_t lowest, std::int64_t highest) {
        value = static_cast<T>(transfer(static_cast<std::int64_t>(value), lowest, highest));
    }
    /// An enumeration from 0 to `last`.
    template <typename T>
    void choice(T& value, T last) {
        whole(value, 0, static_cast<std::int64_t>(last));
    }
    void flag(bool& value) { whole(value, 0, 1); }
    void byte(std::uint8_t& value) { bytes({&value, 1}); }
    void bytes(std::span<std::uint8_t> values);
    void bits(std::uint32_t& value) { whole(value, 0, 0xFFFF'FFFF); }
    void bits(std::uint64_t& value);
    /// One of BASIC's numbers.
    void number(float& value);
    /// The same for one that may be an INTEGER, LONG or DOUBLE. It writes the nearest plain number,
    /// or 0 if there is none.
    void number(double& value);
    /// A list of such numbers. It is the same as list() with number(), and far quicker to write.
    void numbers(std::vector<double>& values, std::size_t longest);
    void real(double& value, double lowest, double highest);
    /// Any that is finite.
    void real(double& value);
    void text(std::string& value, std::size_t longest);

    template <typename T>
    void list(std::vector<T>& items, std::size_t longest, const auto& serializeItem) {
        std::size_t count = items.size();
        whole(count, 0, static_cast<std::int64_t>(longest));
        // Items are made only as their bytes turn up, so a false count cannot exhaust memory.
        for (std::size_t i = 0; i < count && isGood_; ++i) {
            serializeItem(isReading_ ? items.emplace_back() : items[i]);
        }
    }

    template <typename T>
    void maybe(std::optional<T>& item, const auto& serializeItem) {
        bool isThere = item.has_value();
        flag(isThere);
        if (isThere) serializeItem(item ? *item : item.emplace(T{}));
    }

    /// For a rule that ties several fields together.
    void require(bool condition) { isGood_ = isGood_ && condition; }

private:
    std::int64_t transfer(std::int64_t value, std::int64_t lowest, std::int64_t highest);
    std::optional<std::string_view> take(std::size_t count);

    std::string written_;
    std::string_view unread_;
    bool isReading_ = false;
    bool isGood_ = true;
};

}  // namespace nova::save
