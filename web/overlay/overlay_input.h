#pragma once

#include <cstdint>
#include <string_view>

#include "overlay/theme.h"

namespace nova::web {

/// Hands the shell's pointer and keys to Dear ImGui, and adds the scrolling by finger that it
/// lacks.
class OverlayInput {
public:
    /// The shell has the same numbers.
    enum class Pointer : std::uint8_t { Move, Down, Up, Leave };

    static void point(Pointer action, ImVec2 at, bool isFinger);
    static void turnWheel(ImVec2 distance);
    /// `keys` are the console's codes (console/input.h).
    static void type(std::string_view keys);
    /// `letter` is from a to z.
    static void pressWithControl(char letter);

    /// Call at the start of each ImGui frame.
    void scrollByFinger();

private:
    ImGuiID dragged_ = 0;  // a window
    bool isSideways_ = false;
    float speed_ = 0;  // pixels a frame
};

}  // namespace nova::web
