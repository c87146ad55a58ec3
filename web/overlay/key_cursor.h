#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "overlay/box.h"

namespace nova::web {

/// Lets keys reach the overlay's controls, in the order in which they are drawn.
class KeyCursor {
public:
    /// The shell has the same numbers.
    enum class Key : std::uint8_t { Enter, Leave, Up, Down, Left, Right, PageUp, PageDown, Press };

    void take(Key key);

    void beginFrame();
    /// Call for each control as it is drawn. Returns whether a key has pressed it.
    bool visit(ImGuiID id, std::string_view name, const Box& box);
    /// Makes the last control one that the page keys stop at, as the first of each window is.
    void markHeading();
    /// Gives the last control the left and right keys. Returns how far they have moved it.
    int slide();

private:
    struct Stop {
        ImGuiID id = 0;
        ImGuiID window = 0;
        bool beginsGroup = false;
        bool slides = false;
    };

    /// Where the cursor's control is, or if that has gone, the one in its place.
    [[nodiscard]] std::size_t place() const;
    void move(bool isForward, bool byGroups);
    void goTo(std::size_t index);

    std::vector<Stop> stops_;
    ImGuiID id_ = 0;
    std::size_t index_ = 0;
    int slid_ = 0;
    bool isShown_ = false;
    bool isPressed_ = false;
    bool mustScroll_ = false;
};

/// That of the module's one overlay.
[[nodiscard]] KeyCursor& keyCursor();

}  // namespace nova::web
