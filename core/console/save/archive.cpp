#include "console/save/archive.h"

#include <algorithm>
#include <bit>

#include "console/save/little_endian.h"
#include "lang/number.h"

namespace nova::save {

std::optional<std::string_view> Archive::take(std::size_t count) {
    require(count <= unread_.size());
    if (!isGood_) return std::nullopt;
    const std::string_view taken = unread_.substr(0, count);
    unread_.remove_prefix(count);
    return taken;
}

std::int64_t Archive::transfer(std::int64_t value, std::int64_t lowest, std::int64_t highest) {
    if (!isReading_) {
        written_ += toLittleEndian(static_cast<std::uint64_t>(value));
        return value;
    }
    const std::uint32_t pattern = fromLittleEndian(take(4).value_or(""));
    const std::int64_t read =
        lowest < 0 ? std::int64_t{static_cast<std::int32_t>(pattern)} : pattern;
    require(read >= lowest && read <= highest);
    return isGood_ ? read : value;
}

void Archive::bytes(std::span<std::uint8_t> values) {
    if (!isReading_) {
        written_.append(values.begin(), values.end());
    } else if (const auto taken = take(values.size())) {
        std::ranges::copy(*taken, values.begin());
    }
}

void Archive::bits(std::uint64_t& value) {
    auto low = static_cast<std::uint32_t>(value);
    auto high = static_cast<std::uint32_t>(value >> 32);
    bits(low);
    bits(high);
    value = (std::uint64_t{high} << 32) | low;
}

void Archive::number(float& value) {
    auto pattern = std::bit_cast<std::uint32_t>(value);
    bits(pattern);
    require(isOrdinary(std::bit_cast<float>(pattern)));
    if (isGood_) value = std::bit_cast<float>(pattern);
}

void Archive::numbers(std::vector<float>& values, std::size_t longest) {
    if (isReading_) {
        list(values, longest, [this](float& value) { number(value); });
        return;
    }
    // With room to spare, so that the fields after a large array do not make the text move again.
    const std::size_t needed = written_.size() + (values.size() * sizeof(float));
    if (needed > written_.capacity()) written_.reserve(needed + (needed / 4));
    written_ += toLittleEndian(values.size());
    if constexpr (std::endian::native == std::endian::little) {
        written_.append(reinterpret_cast<const char*>(values.data()),
                        values.size() * sizeof(float));
    } else {
        for (float& value : values) number(value);
    }
}

void Archive::real(double& value, double lowest, double highest) {
    auto pattern = std::bit_cast<std::uint64_t>(value);
    bits(pattern);
    const auto read = std::bit_cast<double>(pattern);
    require(read >= lowest && read <= highest);
    if (isGood_) value = read;
}

void Archive::text(std::string& value, std::size_t longest) {
    std::size_t length = value.size();
    whole(length, 0, static_cast<std::int64_t>(longest));
    if (!isReading_) {
        written_ += value;
    } else if (const auto taken = take(length)) {
        value = *taken;
    }
}

}  // namespace nova::save
