#include "console/devices.h"

#include <optional>

#include "console/blitter.h"
#include "video/registers.h"

namespace nova {

void Devices::beginFrame(const Input& input) {
    printed.clear();
    controls.beginFrame(input);
    video.setSteady(controls.prefers(preference::kSteady));
    storage.beginFrame(input);
    sound.beginFrame();
}

void Devices::endFrame() {
    sound.endFrame();
    video.endFrame();
}

std::int32_t Devices::write(std::string_view text) {
    printed += text;
    return show(text);
}

void Devices::report(std::string_view text) {
    printed += text;
    if (hasPrompt || video.mode() == video::mode::kText) show(text);
}

void Devices::noteRun() {
    storage.beginGame();
    controls.setControllers(1);
}

std::int32_t Devices::show(std::string_view text) {
    constexpr std::int32_t kCharactersPerStatement = 4;
    constexpr std::int32_t kWholeScreenCost = 200;
    std::int32_t cost = static_cast<std::int32_t>(text.size()) / kCharactersPerStatement;
    for (const char c : text) {
        const video::PrintEffect effect = video.text().print(static_cast<std::uint8_t>(c));
        if (effect != video::PrintEffect::None) cost += kWholeScreenCost;
    }
    return cost;
}

std::uint8_t Devices::read(std::uint16_t address) {
    if (address == kKeyAddress) return controls.takeKey();
    if (const auto value = video.read(address)) return *value;
    return sound.peek(address).value_or(memoryAt(address));
}

std::uint8_t Devices::memoryAt(std::uint16_t address) const {
    const std::optional<int> shown = xram.behind(address);
    return shown ? xram.memory().get(*shown) : ram.read()[address];
}

void Devices::putInRam(int address, int size, int value) {
    for (int i = 0; i < size; ++i)
        ram.write()[address + i] = static_cast<std::uint8_t>(value >> (8 * i));
}

Xram& Devices::connectXram() {
    if (!xram.isInUse()) xram.connect(ram.write());
    return xram;
}

std::int32_t Devices::poke(std::uint16_t address, std::uint8_t value) {
    if (address == kPrintAddress) return write(std::string(1, static_cast<char>(value)));
    if (const std::optional<int> shown = xram.behind(address)) {
        xram.write(*shown, {&value, 1});
        return 0;
    }
    if (!video.poke(address, value) && !sound.poke(address, value)) ram.write()[address] = value;
    const bool startsBlitter = address == blitter::kStartAddress && value == blitter::kStart;
    return startsBlitter ? blitter::start(*this) : 0;
}

bool Devices::readHasEffect(std::uint16_t address) {
    using namespace video::reg;
    return address == kKeyAddress || address == kCollision || address == kBumped ||
           address == kPortData;
}

bool Devices::isClock(std::uint16_t address) {
    return address == video::reg::kFrame || audio::Sound::isStatusAddress(address);
}

}  // namespace nova
