#include "lang/vm/call.h"

#include <algorithm>
#include <cmath>

#include "lang/number.h"

namespace nova {

void Call::perform(const CommandForm& form) {
    using Type = Parameter::Type;
    for (std::size_t i = 0; i < count(); ++i) {
        const Parameter& parameter = form.values[std::min(i, form.values.size() - 1)];
        const Type type = parameter.type;
        if (type != Type::Byte && type != Type::Word && type != Type::Signed) continue;
        const int lowest = type == Type::Signed ? -32768 : 0;
        const int highest = type == Type::Byte ? 255 : 65535;
        if (number(i) < static_cast<float>(lowest) ||
            number(i) >= static_cast<float>(highest + 1)) {
            fault_ = rangeFault("In " + form.usage() + ", " + std::string(parameter.name), lowest,
                                highest, number(i));
            return;
        }
    }
    form.command->run(*this);
}

std::uint16_t Call::word(std::size_t index) const {
    // From 2^40 on, the low 16 bits of a float are all zero.
    const float value = std::clamp(number(index), -0x1p40F, 0x1p40F);
    return static_cast<std::uint16_t>(static_cast<std::int64_t>(std::floor(value)));
}

void Call::give(double value) {
    if (const std::optional<float> number = toNumber(value)) {
        numberResult_ = *number;
    } else {
        fault_ = overflowFault();
    }
}

Fault rangeFault(std::string_view what, int lowest, int highest, float value) {
    return {Error::FunctionCall, std::string(what) + " must be " + std::to_string(lowest) + " to " +
                                     std::to_string(highest) + ", not " + describeNumber(value) +
                                     "."};
}

}  // namespace nova
