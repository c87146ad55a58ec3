#include "console/controls.h"

#include <array>
#include <utility>

namespace nova {

void Controls::beginFrame(const Input& input) {
    constexpr auto kKeyOfButton = std::to_array<std::pair<std::uint8_t, char>>({
        {button::kUp, key::kUp},
        {button::kLeft, key::kLeft},
        {button::kDown, key::kDown},
        {button::kRight, key::kRight},
        {button::kA, ' '},
        {button::kStart, key::kEnter},
    });
    type(std::string_view(input.keys).substr(0, kQueueLimit - queue_.size()));
    const int pressed = (input.padButtons & ~heldOnPad_) | input.swipeButtons;
    for (const auto& [bit, character] : kKeyOfButton) {
        if ((pressed & bit) != 0) type({&character, 1});
    }
    heldOnPad_ = input.padButtons;
    swiped_ = input.swipeButtons;
    held_ = input.keyButtons | input.padButtons | input.swipeButtons;
    second_ = input.second;
    pointer_ = input.pointer;
    preferences_ = input.preferences;
    keyNames_ = input.keyNames;
}

bool Controls::type(std::string_view keys) {
    if (queue_.size() + keys.size() > kQueueLimit) return false;
    queue_ += keys;
    return true;
}

std::uint8_t Controls::takeKey() {
    if (queue_.empty()) return 0;
    const auto first = static_cast<std::uint8_t>(queue_.front());
    queue_.erase(0, 1);
    return first;
}

void Controls::dropArrows() {
    std::erase_if(queue_, [](char c) { return c >= key::kLeft && c <= key::kDown; });
}

}  // namespace nova
