#include "lang/number.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "lang/text.h"

namespace nova {
namespace {

/// A sum of two doubles, which carries twice the digits of one.
struct Precise {
    double high = 0;
    double low = 0;
};

constexpr std::int64_t powerOfTen(int exponent) {
    std::int64_t power = 1;
    for (; exponent > 0; --exponent) power *= 10;
    return power;
}

/// value x 10^exponent. An fma gives each step's rounding error exactly, on every platform.
Precise scaled(Precise value, int exponent) {
    constexpr int kLongestStep = 18;
    while (exponent != 0 && std::isfinite(value.high)) {
        const int step = std::clamp(exponent, -kLongestStep, kLongestStep);
        const auto power = static_cast<double>(powerOfTen(std::abs(step)));
        const auto [high, low] = value;
        value.high = step > 0 ? high * power : high / power;
        value.low = step > 0 ? std::fma(high, power, -value.high) + (low * power)
                             : (std::fma(-value.high, power, high) + low) / power;
        exponent -= step;
    }
    return std::isfinite(value.high) ? value : Precise{.high = value.high};
}

/// size x 10^exponent, to the nearest whole number. A half goes up.
std::int64_t scaledToWhole(double size, int exponent) {
    const auto [high, low] = scaled({.high = size}, exponent);
    const double whole = std::floor(high);
    return static_cast<std::int64_t>(whole) +
           static_cast<std::int64_t>(std::floor((high - whole) + low + 0.5));
}

int digitValue(char c) {
    if (isDigit(c)) return c - '0';
    return c >= 'A' && c <= 'F' ? c - 'A' + 10 : 16;
}

Literal readInRadix(std::string_view text, int radix) {
    Literal literal{.value = 0, .length = 1};
    for (; digitValue(charAt(text, literal.length)) < radix; ++literal.length) {
        literal.value = (literal.value * radix) + digitValue(text[literal.length]);
    }
    return literal;
}

/// Reads "E-12" at `index`, if it is there. The digits are optional: 2E is 2.
int readExponent(std::string_view text, std::size_t& index) {
    if (charAt(text, index) != 'E') return 0;
    const char sign = charAt(text, ++index);
    if (sign == '-' || sign == '+') ++index;
    int exponent = 0;
    for (; isDigit(charAt(text, index)); ++index) {
        exponent = std::min((exponent * 10) + (text[index] - '0'), 100'000);
    }
    return sign == '-' ? -exponent : exponent;
}

Literal readDecimal(std::string_view text) {
    constexpr std::int64_t kEnoughDigits = powerOfTen(17);
    constexpr int kPastAnyDouble = 400;
    std::int64_t digits = 0;
    int exponent = 0;
    bool afterPoint = false;
    std::size_t index = 0;
    for (; index < text.size(); ++index) {
        if (text[index] == '.' && !afterPoint) {
            afterPoint = true;
            continue;
        }
        if (!isDigit(text[index])) break;
        if (digits < kEnoughDigits) {
            digits = (digits * 10) + (text[index] - '0');
        } else {
            ++exponent;
        }
        if (afterPoint) --exponent;
    }
    if (index == 0) return {};
    exponent += readExponent(text, index);
    const auto rounded = static_cast<double>(digits);
    const auto rest = static_cast<double>(digits - static_cast<std::int64_t>(rounded));
    const auto [high, low] =
        scaled({rounded, rest}, std::clamp(exponent, -kPastAnyDouble, kPastAnyDouble));
    return {.value = high + low, .length = index};
}

}  // namespace

std::optional<float> toNumber(double value) {
    if (std::fabs(value) >= 0x1p127) return std::nullopt;
    const auto rounded = static_cast<float>(value);
    if (std::fabs(rounded) < 0x1p-128F) return 0.0F;
    return isOrdinary(rounded) ? std::optional(rounded) : std::nullopt;
}

std::string formatNumber(double value, int digits) {
    if (value == 0) return " 0";
    const double size = std::fabs(value);
    constexpr double kDigitsPerBit = 0.30102999566;
    int bits = 0;
    std::frexp(size, &bits);
    auto exponent = static_cast<int>(std::floor((bits - 1) * kDigitsPerBit));  // or one too low
    std::int64_t leading = scaledToWhole(size, digits - 1 - exponent);
    while (leading >= powerOfTen(digits)) leading = scaledToWhole(size, digits - 1 - ++exponent);

    std::string text = std::to_string(leading);
    const bool isPlain = exponent >= -2 && exponent < digits;
    if (isPlain && exponent == -2) text.insert(0, 1, '0');
    text.insert(isPlain ? static_cast<std::size_t>(std::max(exponent + 1, 0)) : 1, 1, '.');
    while (text.back() == '0') text.pop_back();
    if (text.back() == '.') text.pop_back();
    if (!isPlain) {
        text += exponent < 0 ? "E-" : "E+";
        if (std::abs(exponent) < 10) text += '0';
        text += std::to_string(std::abs(exponent));
    }
    return (value < 0 ? '-' : ' ') + text;
}

std::string describeNumber(double value, int digits) {
    return std::string(trimmed(formatNumber(value, digits)));
}

Literal readLiteral(std::string_view text) {
    if (text.starts_with('$')) return readInRadix(text, 16);
    if (text.starts_with('%')) return readInRadix(text, 2);
    return readDecimal(text);
}

TypedNumber readTypedNumber(std::string_view text) {
    std::string packed = upperCased(text);
    std::erase(packed, ' ');
    const bool isNegative = packed.starts_with('-');
    if (isNegative || packed.starts_with('+')) packed.erase(0, 1);
    const Literal literal = readLiteral(packed);
    return {.value = isNegative ? -literal.value : literal.value,
            .isWholeText = literal.length == packed.size()};
}

}  // namespace nova
