#pragma once

/// When a FOR loop is over.
namespace nova {

/// A step of 0 counts as upward, as in QBasic.
template <typename Number>
constexpr bool isPastLimit(Number value, Number limit, Number step) {
    if (step < 0) [[unlikely]]
        return value < limit;
    return value > limit;
}

/// The original ends a loop with a step of 0 when the variable equals the limit.
constexpr bool isPastNumberedLimit(float value, float limit, float step) {
    if (step > 0) [[likely]]
        return value > limit;
    return step < 0 ? value < limit : value == limit;
}

}  // namespace nova
