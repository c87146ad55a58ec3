#include "lang/number.h"

#include <doctest/doctest.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "lang/portable_math.h"

namespace nova {
namespace {

/// Floats of every size from `lowest` to `highest`, with irregular digits.
std::vector<float> spread(float lowest, float highest) {
    const auto first = std::bit_cast<std::uint32_t>(lowest);
    const auto last = std::bit_cast<std::uint32_t>(highest);
    std::vector<float> values;
    for (std::uint32_t bits = first; bits < last; bits += ((last - first) / 5000) | 1U) {
        values.push_back(std::bit_cast<float>(bits));
    }
    return values;
}

/// The largest difference of two functions, as a part of the second one's value.
double worstError(const std::vector<float>& values, const auto& ours, const auto& theirs) {
    double worst = 0;
    for (const double x : values) {
        const double error = std::fabs((ours(x) - theirs(x)) / theirs(x));
        if (!(error <= worst)) worst = std::isnan(error) ? 1 : error;
    }
    return worst;
}

TEST_CASE("numbers are plain from .01 to 999999 once rounded, and have an exponent otherwise") {
    CHECK(formatNumber(0) == " 0");
    CHECK(formatNumber(-0.0F) == " 0");
    CHECK(formatNumber(-1) == "-1");
    CHECK(formatNumber(100) == " 100");
    CHECK(formatNumber(0.0123456F) == " .0123456");
    CHECK(formatNumber(0.00999999F) == " 9.99999E-03");
    CHECK(formatNumber(0.009999996F) == " .01");
    CHECK(formatNumber(999999.4F) == " 999999");
    CHECK(formatNumber(999999.5F) == " 1E+06");
    CHECK(formatNumber(123456.5F) == " 123457");
    CHECK(formatNumber(-0.000123F) == "-1.23E-04");
}

TEST_CASE("printed digits are the C library's, over the whole range") {
    for (const float value : spread(0x1p-128F, 0x1p127F)) {
        std::array<char, 32> expected{};
        // The nudge takes a tie away from zero, as the original does.
        std::snprintf(expected.data(), expected.size(), "%.5e", value * (1 + 1e-13));
        REQUIRE(std::strtod(formatNumber(value).c_str(), nullptr) ==
                std::strtod(expected.data(), nullptr));
    }
}

TEST_CASE("nine digits name any number exactly") {
    for (const float value : spread(0x1p-128F, 0x1p127F)) {
        std::array<char, 32> text{};
        std::snprintf(text.data(), text.size(), "%.8E", value);
        REQUIRE(toNumber(readLiteral(text.data()).value) == value);
    }
}

TEST_CASE("the range ends below 2^127, and sizes under 2^-128 become 0") {
    const float largest = std::nextafter(0x1p127F, 0.0F);
    CHECK(toNumber(-largest) == -largest);
    CHECK_FALSE(toNumber(0x1p127));
    CHECK_FALSE(toNumber(0x1p127 - 0x1p100));  // it would round up
    CHECK(toNumber(0x1p-128) == 0x1p-128F);
    CHECK(toNumber(0x1.fp-129) == 0.0F);
    CHECK_FALSE(toNumber(readLiteral("1E99999999999").value));
    CHECK(toNumber(readLiteral("0E99999999999").value) == 0.0F);
}

TEST_CASE("the portable functions agree with the platform's, well beyond a float's precision") {
    constexpr double kTolerance = 1e-9;  // a float's last bit is 6e-8 of it or more
    for (const double sign : {1.0, -1.0}) {
        const auto check = [&](float highest, double (*ours)(double), double (*theirs)(double)) {
            CHECK(worstError(
                      spread(1e-6F, highest), [&](double x) { return ours(sign * x); },
                      [&](double x) { return theirs(sign * x); }) < kTolerance);
        };
        check(1e7F, portable::sin, std::sin);
        check(1e7F, portable::cos, std::cos);
        check(1e38F, portable::atan, std::atan);
        check(88, portable::exp, std::exp);
    }
    CHECK(worstError(spread(1e-38F, 1e38F), portable::log, [](double x) { return std::log(x); }) <
          kTolerance);
    for (const double power : {-7.0, -0.3, 0.5, 3.0, 9.25}) {
        CHECK(worstError(
                  spread(1e-4F, 1e4F), [=](double x) { return portable::pow(x, power); },
                  [=](double x) { return std::pow(x, power); }) < kTolerance);
    }
}

TEST_CASE("whole powers are exact") {
    for (int base = -20; base <= 20; ++base) {
        double expected = 1;
        for (int power = 0; power <= 8; ++power, expected *= base) {
            REQUIRE(portable::pow(base, power) == expected);
        }
    }
    CHECK(portable::pow(-1, 1001) == -1);
}

TEST_CASE("the sine of a huge angle is still a sine") {
    for (const float x : spread(1e7F, 1e38F)) REQUIRE(std::fabs(portable::sin(x)) <= 1);
}

}  // namespace
}  // namespace nova
