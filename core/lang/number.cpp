#include "lang/number.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "lang/text.h"

namespace nova {
namespace {

constexpr int kHighestPower = 300;
constexpr auto kPowersOfTen = [] {
    std::array<double, kHighestPower + 1> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
    return powers;
}();

/// value x 10^exponent, in doubles, whose spare precision hides the rounding.
double scaled(double value, int exponent) {
    const double power =
        kPowersOfTen[static_cast<std::size_t>(std::min(std::abs(exponent), kHighestPower))];
    return exponent < 0 ? value / power : value * power;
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
    constexpr double kEnoughDigits = 1e18;
    double digits = 0;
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
    return {.value = scaled(digits, exponent), .length = index};
}

}  // namespace

std::optional<float> toNumber(double value) {
    if (std::fabs(value) >= 0x1p127) return std::nullopt;
    const auto rounded = static_cast<float>(value);
    if (std::fabs(rounded) < 0x1p-128F) return 0.0F;
    return isOrdinary(rounded) ? std::optional(rounded) : std::nullopt;
}

std::string formatNumber(float value) {
    if (value == 0) return " 0";
    const double size = std::fabs(value);
    const auto sixDigitsAt = [size](int power) {
        return std::floor(scaled(size, 5 - power) + 0.5);
    };
    int exponent = 0;
    while (scaled(size, -exponent) < 1) --exponent;
    while (sixDigitsAt(exponent) > 999'999) ++exponent;

    std::string digits = std::to_string(static_cast<int>(sixDigitsAt(exponent)));
    const bool isPlain = exponent >= -2 && exponent <= 5;
    if (isPlain && exponent == -2) digits.insert(0, 1, '0');
    digits.insert(isPlain ? static_cast<std::size_t>(std::max(exponent + 1, 0)) : 1, 1, '.');
    while (digits.back() == '0') digits.pop_back();
    if (digits.back() == '.') digits.pop_back();
    if (!isPlain) {
        digits += exponent < 0 ? "E-" : "E+";
        digits += std::to_string(100 + std::abs(exponent)).substr(1);
    }
    return (value < 0 ? '-' : ' ') + digits;
}

std::string describeNumber(float value) {
    return std::string(trimmed(formatNumber(value)));
}

Literal readLiteral(std::string_view text) {
    if (text.starts_with('$')) return readInRadix(text, 16);
    if (text.starts_with('%')) return readInRadix(text, 2);
    return readDecimal(text);
}

TypedNumber readTypedNumber(std::string_view text) {
    std::string packed(text);
    std::erase(packed, ' ');
    const bool isNegative = packed.starts_with('-');
    if (isNegative || packed.starts_with('+')) packed.erase(0, 1);
    const Literal literal = readLiteral(packed);
    return {.value = isNegative ? -literal.value : literal.value,
            .isWholeText = literal.length == packed.size()};
}

}  // namespace nova
