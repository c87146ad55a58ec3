#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "console/input.h"

namespace nova {

/// The input of every frame of a run, kept as its changes.
struct InputLog {
    struct Change {
        std::uint32_t frame = 0;
        Input input;  // from that frame until the next change
    };

    std::vector<Change> changes;  // in order of time

    /// `frame` must be later than any so far.
    void add(std::uint32_t frame, const Input& input);
    [[nodiscard]] Input at(std::uint32_t frame) const;
    /// How many changes of stored numbers the inputs carry.
    /// A long text counts as the number of changes that would take up as much memory.
    [[nodiscard]] std::size_t countStoredChanges() const;
    /// Keeps what is needed for the frames after `first`, up to and including `last`.
    void trim(std::uint32_t first, std::uint32_t last);
};

}  // namespace nova
