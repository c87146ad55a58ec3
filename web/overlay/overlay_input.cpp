#include "overlay/overlay_input.h"

#include <imgui_internal.h>

#include <cmath>

#include "console/input.h"

namespace nova::web {
namespace {

constexpr float kDragThreshold = 8;
/// The share of its speed that a flick keeps from frame to frame.
constexpr float kGlide = 0.93F;

ImGuiKey keyOf(char code) {
    switch (code) {
        case key::kHome: return ImGuiKey_Home;
        case key::kEscape: return ImGuiKey_Escape;
        case key::kEnd: return ImGuiKey_End;
        case key::kBackspace: return ImGuiKey_Backspace;
        case key::kEnter: return ImGuiKey_Enter;
        case key::kLeft: return ImGuiKey_LeftArrow;
        case key::kRight: return ImGuiKey_RightArrow;
        case key::kDelete: return ImGuiKey_Delete;
        default: return ImGuiKey_None;
    }
}

/// The innermost of `window` and its parents that can still move by `distance`.
ImGuiWindow* scrollerOf(ImGuiWindow* window, int axis, float distance) {
    for (; window != nullptr; window = window->ParentWindow) {
        if ((window->Flags & ImGuiWindowFlags_NoScrollWithMouse) != 0) return nullptr;
        const float scrolled = window->Scroll[axis];
        if (distance < 0 ? scrolled < window->ScrollMax[axis] : scrolled > 0) return window;
    }
    return nullptr;
}

}  // namespace

void OverlayInput::point(Pointer action, ImVec2 at, bool isFinger) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMouseSourceEvent(isFinger ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    if (action == Pointer::Leave) at = {-FLT_MAX, -FLT_MAX};
    io.AddMousePosEvent(at.x, at.y);
    if (action != Pointer::Move) {
        io.AddMouseButtonEvent(ImGuiMouseButton_Left, action == Pointer::Down);
    }
}

void OverlayInput::turnWheel(ImVec2 distance) {
    // ImGui counts in notches, of five lines down or two across.
    const float line = fontOf(Font::Body)->FontSize;
    ImGui::GetIO().AddMouseWheelEvent(-distance.x / (2 * line), -distance.y / (5 * line));
}

void OverlayInput::type(std::string_view keys) {
    ImGuiIO& io = ImGui::GetIO();
    for (const char code : keys) {
        if (const ImGuiKey key = keyOf(code); key != ImGuiKey_None) {
            io.AddKeyEvent(key, true);
            io.AddKeyEvent(key, false);
        } else if (code >= ' ') {
            io.AddInputCharacter(static_cast<unsigned char>(code));
        }
    }
}

void OverlayInput::pressWithControl(char letter) {
    ImGuiIO& io = ImGui::GetIO();
    for (const bool isDown : {true, false}) {
        io.AddKeyEvent(ImGuiMod_Ctrl, isDown);
        io.AddKeyEvent(static_cast<ImGuiKey>(ImGuiKey_A + (letter - 'a')), isDown);
    }
}

void OverlayInput::scrollByFinger() {
    const ImGuiIO& io = ImGui::GetIO();
    const bool isDown = io.MouseSource == ImGuiMouseSource_TouchScreen && io.MouseDown[0];
    if (io.MouseClicked[0]) dragged_ = 0;

    if (isDown && dragged_ == 0) {
        const ImVec2 drag = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, px(kDragThreshold));
        if (drag == ImVec2()) return;
        isSideways_ = std::abs(drag.x) > std::abs(drag.y);
        speed_ = isSideways_ ? drag.x : drag.y;
        ImGuiWindow* under = GImGui->ActiveIdWindow;
        const ImGuiWindow* scroller = scrollerOf(under != nullptr ? under : GImGui->HoveredWindow,
                                                 isSideways_ ? 0 : 1, speed_);
        if (scroller == nullptr) return;
        dragged_ = scroller->ID;
        // What the finger came down on was not meant to be pressed.
        ImGui::ClearActiveID();
    } else if (isDown) {
        speed_ = isSideways_ ? io.MouseDelta.x : io.MouseDelta.y;
    } else {
        speed_ *= kGlide;
        if (std::abs(speed_) < 1) dragged_ = 0;
    }

    ImGuiWindow* window = dragged_ != 0 ? ImGui::FindWindowByID(dragged_) : nullptr;
    if (window == nullptr) return;
    if (isSideways_) {
        ImGui::SetScrollX(window, window->Scroll.x - speed_);
    } else {
        ImGui::SetScrollY(window, window->Scroll.y - speed_);
    }
}

}  // namespace nova::web
