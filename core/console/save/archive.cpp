#include "console/save/archive.h"

#include <algorithm>
#include <bit>
#include <limits>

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

void Archive::number(double& value) {
    float plain = toNumber(value).value_or(0);
    number(plain);
    if (isReading_) value = plain;
}

void Archive::numbers(std::vector<double>& values, std::size_t longest) {
    if (isReading_) {
        list(values, longest, [this](double& value) { number(value); });
        return;
    }
    // With room to spare, so that the fields after a large array do not make the text move again.
    const std::size_t needed = written_.size() + (values.size() * sizeof(float));
    if (needed > written_.capacity()) written_.reserve(needed + (needed / 4));
    written_ += toLittleEndian(values.size());
    std::size_t at = written_.size();
    written_.resize(at + (values.size() * sizeof(float)));
    for (const double value : values) {
        const auto pattern = std::bit_cast<std::uint32_t>(toNumber(value).value_or(0));
        for (int shift = 0; shift < 32; shift += 8)
            written_[at++] = static_cast<char>(pattern >> shift);
    }
}

void Archive::real(double& value) {
    real(value, std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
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
