// Dear ImGui's circles use the console's own sines, so that the download needs no second set.

#include <cmath>

#include "lang/portable_math.h"

extern "C" float sinf(float angle) {
    return static_cast<float>(nova::portable::sin(angle));
}

extern "C" float cosf(float angle) {
    return static_cast<float>(nova::portable::cos(angle));
}
