#include "lab/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace nova::lab {
namespace {

constexpr double kConfidence = 0.95;
constexpr double kRightAngle = std::numbers::pi / 2;

/// The chance that |t| is below sqrt(freedom) * tan(angle). For whole degrees of freedom it is a
/// finite sum (Abramowitz and Stegun, 26.7.3 and 26.7.4).
double chanceWithin(double angle, std::size_t freedom) {
    const bool isOdd = freedom % 2 == 1;
    const double cosine = std::cos(angle);
    double term = isOdd ? cosine : 1;
    double sum = 0;
    for (std::size_t power = isOdd ? 1 : 0; power + 2 <= freedom; power += 2) {
        sum += term;
        term *= cosine * cosine * static_cast<double>(power + 1) / static_cast<double>(power + 2);
    }
    sum *= std::sin(angle);
    return isOdd ? (angle + sum) / kRightAngle : sum;
}

}  // namespace

double criticalT(std::size_t freedom) {
    constexpr int kHalvings = 56;  // which use up a double's digits
    double low = 0;
    double high = kRightAngle;
    for (int i = 0; i < kHalvings; ++i) {
        const double middle = (low + high) / 2;
        (chanceWithin(middle, freedom) < kConfidence ? low : high) = middle;
    }
    return std::sqrt(static_cast<double>(freedom)) * std::tan(low);
}

Estimate estimate(std::vector<double> sample) {
    if (sample.empty()) return {};
    std::ranges::sort(sample);
    const std::size_t size = sample.size();
    const auto count = static_cast<double>(size);
    const double mean = std::accumulate(sample.begin(), sample.end(), 0.0) / count;
    double squares = 0;
    for (const double value : sample) squares += (value - mean) * (value - mean);
    const double sd = size > 1 ? std::sqrt(squares / (count - 1)) : 0;
    const double margin = size > 1 ? criticalT(size - 1) * sd / std::sqrt(count) : 0;
    return {.mean = mean,
            .sd = sd,
            .low = mean - margin,
            .high = mean + margin,
            .min = sample.front(),
            .median = (sample[(size - 1) / 2] + sample[size / 2]) / 2,
            .max = sample.back()};
}

}  // namespace nova::lab
