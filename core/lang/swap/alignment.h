#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace nova::swap {

/// For each item of an old list, where it is in the new one, if it is still there.
using Alignment = std::vector<std::optional<std::uint32_t>>;

/// Pairs as many equal items as it can while keeping their order, as `diff` does with lines.
[[nodiscard]] Alignment align(std::span<const std::string_view> before,
                              std::span<const std::string_view> after);

}  // namespace nova::swap
