#include <algorithm>
#include <utility>

#include "console/save/save.h"
#include "lang/source/charset.h"
#include "library/state.h"
#include "video/compositor.h"

namespace nova::v1 {

// The public bits are promised, and are passed on as they are.
static_assert(button::kUp == nova::button::kUp && button::kLeft == nova::button::kLeft &&
              button::kDown == nova::button::kDown && button::kRight == nova::button::kRight &&
              button::kA == nova::button::kA && button::kB == nova::button::kB &&
              button::kStart == nova::button::kStart);

namespace {

std::optional<nova::Pointer> onScreen(const std::optional<Pointer>& pointer,
                                      const video::Screen& screen) {
    if (!pointer) return std::nullopt;
    const auto pixel = [&](int place, int extent) {
        return static_cast<std::uint16_t>(std::clamp(place / screen.scale, 0, extent - 1));
    };
    return nova::Pointer{.x = pixel(pointer->x, screen.width),
                         .y = pixel(pointer->y, screen.height),
                         .isDown = pointer->isDown};
}

KeyNames::List inConsoleText(KeyNames::List names) {
    for (std::string& name : names) name = toConsoleText(name);
    return names;
}

std::uint8_t knownButtons(std::uint32_t buttons) {
    return static_cast<std::uint8_t>(buttons & ((button::kStart * 2) - 1));
}

}  // namespace

Console::Console(std::unique_ptr<State> state) : state_(std::move(state)) {}
Console::Console(const Console& other) : Console(std::make_unique<State>(other.state_->machine)) {
    state_->keyNames = other.state_->keyNames;
}
Console::Console(Console&& other) noexcept = default;
Console& Console::operator=(Console&& other) noexcept = default;
Console::~Console() = default;

Console& Console::operator=(const Console& other) {
    if (this != &other) *this = Console(other);
    return *this;
}

void Console::setKeyNames(const std::array<std::string, 7>& names) {
    state_->keyNames = KeyNames(inConsoleText(names), state_->keyNames.secondList());
}

void Console::setSecondKeyNames(const std::array<std::string, 7>& names) {
    state_->keyNames = KeyNames(state_->keyNames.list(), inConsoleText(names));
}

void Console::step(const Input& input) {
    std::string keys = toConsoleText(input.typed);
    std::ranges::replace(keys, '\n', key::kEnter);
    state_->machine.step({.padButtons = knownButtons(input.buttons),
                          .keys = std::move(keys),
                          .keyNames = state_->keyNames,
                          .pointer = onScreen(input.pointer, state_->machine.video().screen()),
                          .second = {.buttons = knownButtons(input.secondButtons)}});
}

std::uint32_t Console::frame() const {
    return state_->machine.frame();
}

Status Console::status() const {
    using Inner = nova::Console::Status;
    switch (state_->machine.status()) {
        case Inner::Running: return Status::Running;
        case Inner::AwaitingLine:
        case Inner::Ready: return Status::AwaitingLine;
        case Inner::Ended:
        case Inner::Stopped: return Status::Ended;
        case Inner::Failed: break;
    }
    return Status::Failed;
}

int Console::controllers() const {
    return state_->machine.controllers();
}

std::string Console::error() const {
    const std::optional<Diagnostic>& fault = state_->machine.fault();
    return fault ? fault->report() : "";
}

std::string Console::printed() const {
    std::string text = state_->machine.printed();
    std::erase(text, '\r');
    return toUtf8(text);
}

StoredNumbers Console::stored() const {
    StoredNumbers numbers;
    for (const StoreRequest& request : state_->machine.storeRequests()) {
        if (!request.text) numbers[request.name] = toNumber(request.value).value_or(0);
    }
    return numbers;
}

StoredStrings Console::storedStrings() const {
    StoredStrings strings;
    for (const StoreRequest& request : state_->machine.storeRequests()) {
        if (request.text) strings[request.name] = *request.text;
    }
    return strings;
}

Picture Console::picture() const {
    video::Picture picture;
    video::compose(state_->machine.video(), picture);
    return {.width = picture.width, .height = picture.height, .pixels = std::move(picture.pixels)};
}

std::string Console::probes() const {
    return state_->probes.read(state_->machine).toJson();
}

std::string Console::save() const {
    return save::writeSave(state_->machine);
}

}  // namespace nova::v1
