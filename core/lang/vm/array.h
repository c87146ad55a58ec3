#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "lang/fault.h"

namespace nova {

/// An array of the numbered form, which gets its shape while the program runs.
struct Array {
    std::vector<std::uint32_t> extents;  // empty until it has a shape
    std::vector<float> numbers;
    std::vector<std::string> strings;

    // The extents again, ready for the VM's quick paths. They are 0 for any other rank, so that
    // one failed comparison sends every unusual case to the general path.
    float length = 0;
    float rows = 0;
    float columns = 0;

    /// Gives it a shape, with every element 0 or empty.
    void create(std::vector<std::uint32_t> shape, bool holdsStrings);

    /// The position of an element, given indexes from 0 to 32767.
    [[nodiscard]] MaybeFault locate(std::span<const std::uint32_t> indexes,
                                    std::size_t& position) const;
};

}  // namespace nova
