#include "lang/swap/alignment.h"

#include <algorithm>

namespace nova::swap {
namespace {

/// A changed middle that needs a larger table than this is left unpaired.
constexpr std::uint64_t kMostCells = 4'000'000;

}  // namespace

Alignment align(std::span<const std::string_view> before, std::span<const std::string_view> after) {
    Alignment pairs(before.size());
    std::uint32_t first = 0;
    auto oldEnd = static_cast<std::uint32_t>(before.size());
    auto newEnd = static_cast<std::uint32_t>(after.size());
    for (; first < oldEnd && first < newEnd && before[first] == after[first]; ++first)
        pairs[first] = first;
    while (first < oldEnd && first < newEnd && before[oldEnd - 1] == after[newEnd - 1])
        pairs[--oldEnd] = --newEnd;

    const std::size_t rows = oldEnd - first + 1;
    const std::size_t columns = newEnd - first + 1;
    if (std::uint64_t{rows} * columns > kMostCells) return pairs;
    std::vector<std::uint16_t> table(rows * columns);
    // How many pairs can be made from these two items on.
    const auto best = [&](std::uint32_t i, std::uint32_t j) -> std::uint16_t& {
        return table[((i - first) * columns) + (j - first)];
    };
    for (std::uint32_t i = oldEnd; i-- > first;) {
        for (std::uint32_t j = newEnd; j-- > first;) {
            best(i, j) = before[i] == after[j] ? static_cast<std::uint16_t>(best(i + 1, j + 1) + 1)
                                               : std::max(best(i + 1, j), best(i, j + 1));
        }
    }
    for (std::uint32_t i = first, j = first; i < oldEnd && j < newEnd;) {
        if (before[i] == after[j]) {
            pairs[i++] = j++;
        } else if (best(i + 1, j) >= best(i, j + 1)) {
            ++i;
        } else {
            ++j;
        }
    }
    return pairs;
}

}  // namespace nova::swap
