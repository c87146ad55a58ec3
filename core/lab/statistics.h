#pragma once

#include <cstddef>
#include <vector>

namespace nova::lab {

/// What a sample says about a quantity. All is 0 for an empty one.
struct Estimate {
    double mean = 0;
    double sd = 0;  // the sample's standard deviation, with n - 1 below the line
    // The mean's 95% interval. A single value gives no width.
    double low = 0;
    double high = 0;
    double min = 0;
    double median = 0;
    double max = 0;
};

[[nodiscard]] Estimate estimate(std::vector<double> sample);

/// The distance from 0 within which Student's t lies with a chance of 95%. `freedom` is at least 1.
[[nodiscard]] double criticalT(std::size_t freedom);

}  // namespace nova::lab
