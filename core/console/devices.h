#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "audio/sound.h"
#include "console/controls.h"
#include "console/storage.h"
#include "console/transfer.h"
#include "console/xram.h"
#include "lang/vm/peripherals.h"
#include "video/copy_on_write.h"
#include "video/video.h"

namespace nova {

/// Everything that a program's commands can reach, and the memory map over it.
struct Devices final : Peripherals {
    /// While this byte is not 0, Escape is an ordinary key.
    static constexpr std::uint16_t kNoBreakAddress = 512;
    static constexpr std::uint16_t kPrintAddress = 40974;
    static constexpr std::uint16_t kKeyAddress = 40975;

    using Ram = std::array<std::uint8_t, 0x10000>;

    Devices(StoredNumbers numbers, StoredStrings strings)
        : storage(std::move(numbers), std::move(strings)) {}

    void beginFrame(const Input& input);
    void endFrame();

    std::int32_t write(std::string_view text) override;
    /// Prints a message of the console's own, such as an error. It is not drawn over a program's
    /// graphics unless the prompt is about to appear, since the host shows it too.
    void report(std::string_view text) override;
    std::uint8_t takeKey() override { return controls.takeKey(); }
    void noteRun() override;
    /// Like write(), but it is not added to `printed`.
    std::int32_t show(std::string_view text);

    std::uint8_t read(std::uint16_t address);
    /// Returns the extra cost, in statements.
    std::int32_t poke(std::uint16_t address, std::uint8_t value);
    /// The byte in main memory, or in the XRAM that a window shows there. It ignores registers.
    [[nodiscard]] std::uint8_t memoryAt(std::uint16_t address) const;
    /// Writes a number of `size` bytes, the low one first.
    void putInRam(int address, int size, int value);
    /// Gives XRAM. On first use, that takes over the windows' bytes from main memory.
    Xram& connectXram();
    /// Whether read() changes something at this address.
    [[nodiscard]] static bool readHasEffect(std::uint16_t address);
    /// Whether this address changes only between frames. A program that polls it is waiting.
    [[nodiscard]] static bool isClock(std::uint16_t address);

    video::Video video;
    audio::Sound sound;
    Controls controls;
    Storage storage;
    video::CopyOnWrite<Ram> ram;
    Xram xram;
    TransferResult lastDma;
    TransferResult lastBlit;
    std::string printed;     // this frame
    bool hasPrompt = false;  // set for each frame
};

}  // namespace nova
