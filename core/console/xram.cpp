#include "console/xram.h"

#include <algorithm>

namespace nova {
namespace {

constexpr int pagesFor(int length) {
    return (length + Xram::kPageSize - 1) / Xram::kPageSize;
}

}  // namespace

void Xram::connect(std::span<std::uint8_t> ram) {
    isConnected_ = true;
    const std::span<std::uint8_t> windows = ram.subspan(kWindowsAddress, kWindows * kPageSize);
    memory_.write(0, windows);
    std::ranges::fill(windows, 0);
    reset();
}

void Xram::write(int address, std::span<const std::uint8_t> bytes) {
    memory_.write(address, bytes);
    markUsed(address, static_cast<int>(bytes.size()), true);
}

std::optional<int> Xram::allocate(int length) {
    if (nextPage_ + pagesFor(length) > kPages) return std::nullopt;
    const int address = nextPage_ * kPageSize;
    nextPage_ += pagesFor(length);
    markUsed(address, length, true);
    return address;
}

std::optional<int> Xram::allocate(std::string_view name, int length) {
    const Block* old = find(name);
    if (old == nullptr && blocks_.size() == kMostBlocks) return std::nullopt;
    // Space is not given out twice, so a block that is saved again and again must keep its own.
    const bool fits = old != nullptr && pagesFor(length) <= pagesFor(old->length) &&
                      old->address + length <= kSize;
    const std::optional<int> address = fits ? old->address : allocate(length);
    if (!address) return std::nullopt;
    if (old != nullptr) remove(*old);
    blocks_.push_back({std::string(name), *address, length});
    return address;
}

const Xram::Block* Xram::find(std::string_view name) const {
    const auto found = std::ranges::find(blocks_, name, &Block::name);
    return found == blocks_.end() ? nullptr : &*found;
}

void Xram::remove(const Block& block) {
    markUsed(block.address, block.length, false);
    blocks_.erase(blocks_.begin() + (&block - blocks_.data()));
}

void Xram::markUsed(int address, int length, bool isUsed) {
    const int first = address / kPageSize;
    memory_.fill(kUsageAt + first, pagesFor(address + length) - first, isUsed ? 1 : 0);
}

int Xram::usedPages() const {
    int count = 0;
    for (int page = 0; page < kPages; ++page) count += memory_.get(kUsageAt + page) != 0 ? 1 : 0;
    return count;
}

void Xram::reset() {
    blocks_.clear();
    nextPage_ = kReservedPages;
    markUsed(0, kSize, false);
    markUsed(0, kReservedPages * kPageSize, true);
}

}  // namespace nova
