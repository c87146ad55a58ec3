#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// BASIC's plain number: an IEEE float that is 0, or from 2^-128 up to but not including
/// 2^127 in size. A zero may carry a sign inside the VM, but nothing lets a program see it.
namespace nova {

/// True if `value` can be stored as it is. This follows every sum and product, so it is two
/// integer comparisons that almost never fail.
inline bool isOrdinary(float value) {
    constexpr std::uint32_t kTooLarge = std::bit_cast<std::uint32_t>(0x1p127F) << 1;
    constexpr std::uint32_t kSmallest = std::bit_cast<std::uint32_t>(0x1p-128F) << 1;
    const std::uint32_t size = std::bit_cast<std::uint32_t>(value) << 1;
    return size < kTooLarge && size - 1 >= kSmallest - 1;  // zero wraps round, and so passes
}

/// 0 <= value < end, in one comparison of their bits. A zero with a sign fails it.
inline bool isFromZeroBelow(float value, float end) {
    return std::bit_cast<std::uint32_t>(value) < std::bit_cast<std::uint32_t>(end);
}

/// Rounds to a BASIC number. Empty if it is too large.
[[nodiscard]] std::optional<float> toNumber(double value);

/// A double holds every whole number up to this.
inline constexpr double kLastWholeDouble = 0x1p53;

/// A space or minus sign, then up to `digits` significant digits, which may be 17 at most.
[[nodiscard]] std::string formatNumber(double value, int digits = 6);

/// As formatNumber without the leading space, for messages.
[[nodiscard]] std::string describeNumber(double value, int digits = 6);

struct Literal {
    double value = 0;        // may be out of range
    std::size_t length = 0;  // characters read; 0 if the text does not start with a literal
};

/// Reads a literal such as 12, .5, 1E-3, $FF or %101, in capitals, with no sign or spaces.
[[nodiscard]] Literal readLiteral(std::string_view text);

struct TypedNumber {
    double value = 0;
    bool isWholeText = false;  // nothing was left over
};

/// Reads a sign and a literal, ignoring spaces and letter case, as VAL, READ and INPUT do.
[[nodiscard]] TypedNumber readTypedNumber(std::string_view text);

}  // namespace nova
