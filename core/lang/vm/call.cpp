#include "lang/vm/call.h"

#include <algorithm>
#include <cmath>

#include "lang/number.h"

namespace nova {
namespace {

[[gnu::cold]] Fault outOfRange(const CommandForm& form, const CommandForm::Range& range,
                               float value) {
    return rangeFault("In " + form.usage() + ", " + std::string(range.name),
                      static_cast<int>(range.lowest), static_cast<int>(range.end) - 1, value);
}

}  // namespace

bool Call::checkRange(const CommandForm& form, const CommandForm::Range& range) {
    const std::size_t end = std::min(range.first + range.count, count());
    for (std::size_t i = range.first; i < end; ++i) {
        if (number(i) >= range.lowest && number(i) < range.end) continue;
        fault_ = outOfRange(form, range, number(i));
        return false;
    }
    return true;
}

std::uint16_t Call::word(std::size_t index) const {
    if (isFromZeroBelow(number(index), 0x1p16F)) return static_cast<std::uint16_t>(integer(index));
    // From 2^40 on, the low 16 bits of a float are all zero.
    const float value = std::clamp(number(index), -0x1p40F, 0x1p40F);
    return static_cast<std::uint16_t>(static_cast<std::int64_t>(std::floor(value)));
}

void Call::give(double value) {
    const auto plain = static_cast<float>(std::clamp(value, -0x1p127, 0x1p127));
    if (realType() == kNumberType && isOrdinary(plain)) {  // the usual case, without a call
        numberResult_ = plain + 0.0F;
    } else if (roundTo(realType(), value)) {
        numberResult_ = value;
    } else {
        fault_ = overflowFault(realType(), value);
    }
}

Fault rangeFault(std::string_view what, int lowest, int highest, float value) {
    return {Error::FunctionCall, std::string(what) + " must be " + std::to_string(lowest) + " to " +
                                     std::to_string(highest) + ", not " + describeNumber(value) +
                                     "."};
}

}  // namespace nova
