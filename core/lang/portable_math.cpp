#include "lang/portable_math.h"

#include <algorithm>
#include <cmath>  // only for operations that IEEE 754 defines exactly
#include <numbers>

namespace nova::portable {
namespace {

using std::numbers::ln2;
using std::numbers::pi;

/// Sums the Taylor series of sin (from the term x, power 1) or cos (from 1, power 0).
double sumWaveSeries(double x, double term, int power) {
    double sum = term;
    for (; power < 18; power += 2) {
        term *= -x * x / ((power + 1) * (power + 2));
        sum += term;
    }
    return sum;
}

/// x + r x/3 + r^2 x/5 + ...: atan for r = -x^2, and atanh for r = x^2.
double sumOddSeries(double x, double ratio) {
    double sum = 0;
    for (int divisor = 25; divisor > 0; divisor -= 2) sum = (sum * ratio) + (1.0 / divisor);
    return sum * x;
}

/// sin(x + quarterTurns x pi/2).
double shiftedSine(double x, int quarterTurns) {
    // Beyond this, neighbouring floats are many turns apart and only the range matters.
    if (std::fabs(x) > 1e9) x = std::fmod(x, 2 * pi);
    // pi/2 in two parts. The first is short, so its product with `quarters` is exact.
    constexpr double kQuarterHigh = 0x1.921fbp0;
    constexpr double kQuarterLow = 0x1.5110b4611a626p-22;
    const double quarters = std::floor((x / (pi / 2)) + 0.5);
    const double rest = (x - (quarters * kQuarterHigh)) - (quarters * kQuarterLow);
    const int quadrant = (static_cast<int>(quarters) + quarterTurns) & 3;
    const double size =
        quadrant % 2 == 0 ? sumWaveSeries(rest, rest, 1) : sumWaveSeries(rest, 1, 0);
    return quadrant < 2 ? size : -size;
}

}  // namespace

double sin(double x) {
    return shiftedSine(x, 0);
}

double cos(double x) {
    return shiftedSine(x, 1);
}

double atan(double x) {
    x = std::clamp(x, -1e100, 1e100);  // so that it can be squared
    // Three halvings of the angle bring the series into quick convergence.
    for (int i = 0; i < 3; ++i) x /= 1 + std::sqrt(1 + (x * x));
    return 8 * sumOddSeries(x, -x * x);
}

double exp(double x) {
    x = std::clamp(x, -800.0, 800.0);  // already outside a double's range
    const double doublings = std::floor((x / ln2) + 0.5);
    // ln 2 in two parts. The first is short, so its product with `doublings` is exact.
    constexpr double kLn2High = 0x1.62e42feep-1;  // NOLINT(modernize-use-std-numbers)
    constexpr double kLn2Low = 0x1.a39ef35793c76p-33;
    const double rest = (x - (doublings * kLn2High)) - (doublings * kLn2Low);
    double sum = 1;
    for (int n = 14; n > 0; --n) sum = 1 + (sum * rest / n);
    return std::ldexp(sum, static_cast<int>(doublings));
}

double log(double x) {
    int doublings = 0;
    double rest = std::frexp(x, &doublings);
    if (rest < 1 / std::numbers::sqrt2) {
        rest *= 2;
        --doublings;
    }
    const double ratio = (rest - 1) / (rest + 1);
    return (doublings * ln2) + (2 * sumOddSeries(ratio, ratio * ratio));
}

double pow(double base, double exponent) {
    if (exponent == std::floor(exponent) && std::fabs(exponent) <= 1023) {
        double product = 1;  // by squaring, so that whole results are exact
        for (auto bits = static_cast<unsigned>(std::fabs(exponent)); bits != 0; bits >>= 1) {
            if ((bits & 1) != 0) product *= base;
            base *= base;
        }
        return exponent < 0 ? 1 / product : product;
    }
    if (base == 0) return 0;
    if (exponent == 0.5) return std::sqrt(base);
    const double size = exp(exponent * log(std::fabs(base)));
    return base < 0 && std::fmod(exponent, 2) != 0 ? -size : size;
}

}  // namespace nova::portable
