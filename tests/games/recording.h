#pragma once

#include <array>
#include <string>
#include <vector>

namespace nova::test {

/// One level as the arcade machine played it. recordings/README.md has the format.
struct Recording {
    /// The x and y of Pac-Man and of each ghost, then the score and the dots eaten.
    using Sight = std::array<int, 12>;

    struct Frame {
        int stick = 0;
        Sight sight{};
    };
    using Life = std::vector<Frame>;

    std::string name;
    int level = 0;
    std::vector<Life> lives;

    /// In the order of their names.
    [[nodiscard]] static std::vector<Recording> all();
};

}  // namespace nova::test
