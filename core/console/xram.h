#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "video/paged_bytes.h"

namespace nova {

/// Expansion memory: eight banks of 64 KB, an allocator of blocks, and four windows in main memory
/// that each show a page of it.
class Xram {
public:
    static constexpr int kBanks = 8;
    static constexpr int kBankSize = 0x10000;
    static constexpr int kSize = kBanks * kBankSize;
    static constexpr int kPageSize = 256;
    static constexpr int kPages = kSize / kPageSize;
    static constexpr int kWindows = 4;
    static constexpr int kWindowsAddress = 0xBC00;
    static constexpr std::size_t kMostBlocks = 32;  // with names
    static constexpr std::size_t kLongestName = 24;

    struct Block {
        std::string name;
        int address = 0;
        int length = 0;
    };

    /// Window w starts on page w. Until a program first uses XRAM, main memory stands in for those
    /// pages, so that one which never does has nothing more to copy or save. This takes them over.
    void connect(std::span<std::uint8_t> ram);
    [[nodiscard]] bool isInUse() const { return isConnected_; }

    void setBank(int bank) { bank_ = bank; }
    [[nodiscard]] int bank() const { return bank_; }
    /// Of an offset in the current bank.
    [[nodiscard]] int addressOf(int offset) const { return (bank_ * kBankSize) + offset; }

    /// A range must lie within kSize.
    [[nodiscard]] const video::PagedBytes& memory() const { return memory_; }
    void write(int address, std::span<const std::uint8_t> bytes);

    void map(int window, int address) { windows_[window] = address / kPageSize; }
    void unmap(int window) { windows_[window] = kUnmapped; }
    /// What an address of main memory shows, if it is in a window that is mapped.
    [[nodiscard]] std::optional<int> behind(int ramAddress) const {
        const auto offset = static_cast<unsigned>(ramAddress - kWindowsAddress);
        if (!isConnected_ || offset >= kWindows * kPageSize) return std::nullopt;
        const int page = windows_[offset / kPageSize];
        if (page == kUnmapped) return std::nullopt;
        return (page * kPageSize) + (offset % kPageSize);
    }

    /// The address of that many bytes, on pages that have not been given out since reset().
    [[nodiscard]] std::optional<int> allocate(int length);
    /// Makes room for a block, in place of any of that name. Nothing if there is none.
    [[nodiscard]] std::optional<int> allocate(std::string_view name, int length);
    [[nodiscard]] const Block* find(std::string_view name) const;
    void remove(const Block& block);
    [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
    void markUsed(int address, int length, bool isUsed);
    [[nodiscard]] int usedPages() const;
    /// Forgets the blocks and which pages are used. The data stays.
    void reset();

    void serialize(auto& archive) {
        isConnected_ = true;
        archive.whole(bank_, 0, kBanks - 1);
        for (int& page : windows_) archive.whole(page, kUnmapped, kPages - 1);
        archive.whole(nextPage_, kReservedPages, kPages);
        archive.list(blocks_, kMostBlocks, [&](Block& block) {
            archive.text(block.name, kLongestName);
            archive.whole(block.address, 0, kSize - 1);
            archive.whole(block.length, 1, kBankSize - 1);
            archive.require(block.address + block.length <= kSize);
        });
        memory_.serialize(archive, kUsageAt + kPages);
    }

private:
    static constexpr int kUnmapped = -1;
    static constexpr int kReservedPages = 5;  // where the original's allocator kept its records
    static constexpr int kUsageAt = kSize;    // a byte for each page follows the banks

    video::PagedBytes memory_;
    std::vector<Block> blocks_;
    std::array<int, kWindows> windows_ = {0, 1, 2, 3};
    int bank_ = 0;
    int nextPage_ = kReservedPages;
    bool isConnected_ = false;
};

}  // namespace nova
