#include "lang/vm/string_operators.h"

#include <algorithm>

namespace nova {

void joinStrings(std::string& result, const std::string& left, const std::string& right) {
    if (&result == &left) {
        result += right;
    } else if (&result == &right) {
        result.insert(0, left);
    } else {
        result.assign(left).append(right);
    }
}

int compareStrings(const std::string& left, const std::string& right) {
    return std::clamp(left.compare(right), -1, 1);
}

}  // namespace nova
