#pragma once

#include <cstdint>

namespace nova {

/// The generator behind RND: SplitMix64. Replays depend on its exact sequence.
struct Random {
    std::uint64_t state = 1;

    /// From 0 up to but not including 1.
    float next() {
        state += 0x9E3779B97F4A7C15U;
        std::uint64_t mixed = (state ^ (state >> 30)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
        return static_cast<float>((mixed ^ (mixed >> 31)) >> 40) * 0x1p-24F;
    }
};

}  // namespace nova
