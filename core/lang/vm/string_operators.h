#pragma once

#include <string>

/// The string operators.
namespace nova {

/// `result` may be either operand, or both.
void joinStrings(std::string& result, const std::string& left, const std::string& right);

/// -1, 0 or 1 as `left` is before, equal to or after `right`.
[[nodiscard]] int compareStrings(const std::string& left, const std::string& right);

}  // namespace nova
