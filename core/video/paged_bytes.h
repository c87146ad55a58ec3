#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace nova::video {

/// A large memory that starts as zeros. It holds only the pages that have been written, and copies
/// share each page until one of them changes it. The owner keeps addresses within its own size.
class PagedBytes {
public:
    static constexpr std::size_t kPageSize = 4096;

    [[nodiscard]] std::uint8_t get(std::size_t address) const {
        return page(address / kPageSize)[address % kPageSize];
    }
    void set(std::size_t address, std::uint8_t value) { fill(address, 1, value); }
    void read(std::size_t address, std::span<std::uint8_t> bytes) const;
    void write(std::size_t address, std::span<const std::uint8_t> bytes);
    void fill(std::size_t address, std::size_t count, std::uint8_t value);

    /// The memory that this holds and `other` does not share.
    [[nodiscard]] std::size_t bytesApartFrom(const PagedBytes& other) const;

    void serialize(auto& archive, std::size_t size) {
        for (std::size_t index = 0; index * kPageSize < size; ++index) {
            bool isWritten = page(index) != kZeros;
            archive.flag(isWritten);
            if (!isWritten) continue;
            Page bytes = page(index);
            archive.bytes(bytes);
            write(index * kPageSize, bytes);
        }
    }

    /// By contents.
    bool operator==(const PagedBytes& other) const;

private:
    using Page = std::array<std::uint8_t, kPageSize>;
    static constexpr Page kZeros{};

    [[nodiscard]] const Page& page(std::size_t index) const {
        return index < pages_.size() && pages_[index] ? *pages_[index] : kZeros;
    }
    [[nodiscard]] Page& pageToChange(std::size_t index);

    std::vector<std::shared_ptr<Page>> pages_;
};

}  // namespace nova::video
