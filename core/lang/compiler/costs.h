#pragma once

#include <cstdint>
#include <string_view>

/// What the parts of a statement count for against limits::kTermsPerStatement. A number, a name or
/// an operator is one term, unless it is here. Replays depend on these, so they never change.
namespace nova::costs {

inline constexpr std::uint32_t kPowerTerms = 8;
inline constexpr std::uint32_t kStringTerms = 4;  // a literal or a constant

constexpr std::uint32_t termsOfFunction(std::string_view name) {
    return name == "INT" || name == "ABS" ? 1 : 8;
}

/// A routine's constants are set aside with its locals when it calls itself. So each of its terms
/// past this many is charged as a local.
inline constexpr std::uint32_t kFreeTermsOfRoutine = 256;

}  // namespace nova::costs
