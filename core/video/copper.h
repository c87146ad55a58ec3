#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "video/sprite.h"

namespace nova::video {

/// Lists of register writes, each tied to a place on the bitmap. The copper only holds them: a
/// Beam (beam.h) carries out the shown list on its way down the picture.
class Copper {
public:
    static constexpr int kLists = 128;
    static constexpr std::size_t kMostWrites = 256;  // in a list

    // What a write can change. Any other number below kSprites changes nothing.
    static constexpr int kMode = 0;
    static constexpr int kBackground = 1;
    static constexpr int kScrollX = 5;
    static constexpr int kScrollY = 6;
    static constexpr int kSprites = 256;  // eight each: see Sprite::Field
    static constexpr int kTargets = kSprites + (kSpriteCount * Sprite::kFieldCount);

    struct Write {
        std::uint16_t y = 0;
        std::uint16_t x = 0;
        std::uint16_t target = 0;
        std::uint8_t value = 0;

        /// The key by which a list is sorted: the line, then the x, then the target.
        [[nodiscard]] std::uint64_t order() const {
            return (std::uint64_t{y} << 32) | (std::uint64_t{x} << 16) | target;
        }
        bool operator==(const Write&) const = default;
    };

    void switchOn(bool isOn) { isOn_ = isOn; }
    [[nodiscard]] bool isOn() const { return isOn_; }
    void edit(int list) { edited_ = list % kLists; }
    /// Takes effect at the end of this frame.
    void show(int list) { next_ = list % kLists; }
    [[nodiscard]] int shown() const { return shown_; }
    [[nodiscard]] int edited() const { return edited_; }
    void endFrame() { shown_ = next_; }

    /// Adds to the edited list, unless that is full. It replaces a write to the same place and
    /// target.
    void add(Write write);
    void clear();
    [[nodiscard]] std::span<const Write> list(int number) const;
    /// The shown list, or nothing while the copper is off.
    [[nodiscard]] std::span<const Write> running() const {
        return isOn_ ? list(shown_) : std::span<const Write>();
    }

    /// False while it is as it was at power-on.
    [[nodiscard]] bool isInUse() const { return *this != Copper{}; }
    /// The memory that this holds and `other` does not share.
    [[nodiscard]] std::size_t bytesApartFrom(const Copper& other) const;

    void serialize(auto& archive) {
        archive.flag(isOn_);
        for (std::uint8_t* number : {&edited_, &shown_, &next_})
            archive.whole(*number, 0, kLists - 1);
        for (int number = 0; number < kLists; ++number) {
            List writes(list(number).begin(), list(number).end());
            std::uint64_t lowest = 0;
            archive.list(writes, kMostWrites, [&](Write& write) {
                archive.whole(write.y, 0, 0xFFFF);
                archive.whole(write.x, 0, 0xFFFF);
                archive.whole(write.target, 0, kTargets - 1);
                archive.byte(write.value);
                archive.require(write.order() >= lowest);
                lowest = write.order() + 1;
            });
            if (archive.isReading() && !writes.empty()) listToChange(number).swap(writes);
        }
    }

    bool operator==(const Copper& other) const;

private:
    using List = std::vector<Write>;

    [[nodiscard]] List& listToChange(std::size_t number);

    std::vector<std::shared_ptr<List>> lists_;  // copies share a list until one changes it
    std::uint8_t edited_ = 0;
    std::uint8_t shown_ = 0;
    std::uint8_t next_ = 0;
    bool isOn_ = false;
};

}  // namespace nova::video
