#pragma once

#include "debug/reading.h"

namespace nova::debug {

/// False for an actor's `decision` that had only one way on, as in a corridor.
[[nodiscard]] inline bool isChoice(const Reading& decision) {
    // A random choice has no scores, but still says which of the four ways were barred.
    const std::size_t scored = decision["exits"].items.size();
    if (scored > 0) return scored > 1;
    return !decision.isNull() && decision["barred"].items.size() < 3;
}

}  // namespace nova::debug
