#include "overlay/key_cursor.h"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "overlay/paint.h"
#include "overlay/transcript.h"

namespace nova::web {

void KeyCursor::take(Key key) {
    isShown_ = key != Key::Leave;
    if (!isShown_ || stops_.empty()) return;
    goTo(place());
    const bool isForward = key == Key::Down || key == Key::Right || key == Key::PageDown;
    if (key == Key::Press) {
        isPressed_ = true;
    } else if ((key == Key::Left || key == Key::Right) && stops_[index_].slides) {
        slid_ += isForward ? 1 : -1;
    } else if (key != Key::Enter) {
        move(isForward, key == Key::PageUp || key == Key::PageDown);
    }
}

void KeyCursor::beginFrame() {
    if (!stops_.empty()) {
        index_ = place();
        id_ = stops_[index_].id;
    }
    stops_.clear();
}

bool KeyCursor::visit(ImGuiID id, std::string_view name, const Box& box) {
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    stops_.push_back({id, window->ID, stops_.empty() || stops_.back().window != window->ID});
    if (!isShown_ || id != id_) return false;

    if (std::exchange(mustScroll_, false)) {
        // A long list draws only the rows in view, so the neighbours are brought in too.
        const ImVec2 margin(0, box.height());
        ImGui::ScrollToRect(window, {box.min - margin, box.max + margin},
                            ImGuiScrollFlags_KeepVisibleEdgeY);
    }
    paintFrame(box, colour::kText, px(6), px(2));
    transcript().note(Transcript::Kind::Cursor, name, box);
    return std::exchange(isPressed_, false);
}

void KeyCursor::markHeading() {
    stops_.back().beginsGroup = true;
}

int KeyCursor::slide() {
    stops_.back().slides = true;
    return std::exchange(slid_, 0);
}

std::size_t KeyCursor::place() const {
    const auto found = std::ranges::find(stops_, id_, &Stop::id);
    if (found == stops_.end()) return std::min(index_, stops_.size() - 1);
    return static_cast<std::size_t>(found - stops_.begin());
}

void KeyCursor::move(bool isForward, bool byGroups) {
    const std::size_t step = isForward ? 1 : stops_.size() - 1;
    std::size_t index = (index_ + step) % stops_.size();
    while (byGroups && !stops_[index].beginsGroup) index = (index + step) % stops_.size();
    isPressed_ = false;
    goTo(index);
}

void KeyCursor::goTo(std::size_t index) {
    index_ = index;
    id_ = stops_[index].id;
    mustScroll_ = true;
}

KeyCursor& keyCursor() {
    static KeyCursor theCursor;
    return theCursor;
}

}  // namespace nova::web
