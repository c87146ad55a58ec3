#pragma once

#include <cstdint>
#include <vector>

#include "lang/program.h"

namespace nova::swap {

/// For each instruction, 1 if it can be come to from any of `starts`. CLEAR and RUN begin the
/// program again, so the search ends at them unless it `passesClear`.
[[nodiscard]] std::vector<std::uint8_t> reachableFrom(const Program& program,
                                                      std::vector<CodeIndex> starts,
                                                      bool passesClear);

}  // namespace nova::swap
