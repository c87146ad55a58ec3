#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "console/input.h"

namespace nova {

/// Both controllers, the pointer, the queue of typed keys, and the player's preferences.
class Controls {
public:
    /// Later keys are dropped while this many are waiting.
    static constexpr std::size_t kQueueLimit = 4096;
    static constexpr int kMostControllers = 2;

    void beginFrame(const Input& input);
    /// False, with nothing queued, if they do not all fit.
    bool type(std::string_view keys);

    [[nodiscard]] std::uint8_t held() const { return held_; }
    [[nodiscard]] std::uint8_t swiped() const { return swiped_; }
    [[nodiscard]] const SecondController& second() const { return second_; }
    /// How many controllers the program asks for. Sharing out the devices is up to the host.
    [[nodiscard]] int controllers() const { return controllers_; }
    void setControllers(int count) { controllers_ = count; }
    [[nodiscard]] bool usesSecond() const { return controllers_ > 1 || second_.held() != 0; }
    [[nodiscard]] const std::optional<Pointer>& pointer() const { return pointer_; }
    [[nodiscard]] const KeyNames& keyNames() const { return keyNames_; }
    [[nodiscard]] bool prefers(std::uint8_t bit) const { return (preferences_ & bit) != 0; }
    [[nodiscard]] bool hasKey() const { return !queue_.empty(); }
    /// 0 if there is none.
    std::uint8_t takeKey();
    /// Forgets the arrow keys that are waiting, and keeps the others.
    void dropArrows();

    void serialize(auto& archive) {
        for (std::uint8_t* buttons : {&held_, &heldOnPad_, &swiped_}) archive.byte(*buttons);
        archive.text(queue_, kQueueLimit);
    }
    void serializePointer(auto& archive) {
        archive.maybe(pointer_, [&](Pointer& pointer) { pointer.serialize(archive); });
    }
    void serializeSecond(auto& archive) {
        archive.whole(controllers_, 1, kMostControllers);
        second_.serialize(archive);
    }

private:
    std::uint8_t held_ = 0;
    std::uint8_t heldOnPad_ = 0;
    std::uint8_t swiped_ = 0;
    SecondController second_;
    int controllers_ = 1;
    std::optional<Pointer> pointer_;
    std::string queue_;
    // Never saved: whoever loads a save has their own.
    std::uint8_t preferences_ = 0;
    KeyNames keyNames_;
};

}  // namespace nova
