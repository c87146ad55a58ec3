#include "video/paged_bytes.h"

#include <algorithm>
#include <cstring>

namespace nova::video {
namespace {

/// Cuts a range at the ends of pages. Each part has a page, a place in it, the count of bytes that
/// came before, and a length.
void forEachPart(std::size_t address, std::size_t count, const auto& visit) {
    for (std::size_t done = 0; done < count;) {
        const std::size_t offset = (address + done) % PagedBytes::kPageSize;
        const std::size_t length = std::min(count - done, PagedBytes::kPageSize - offset);
        visit((address + done) / PagedBytes::kPageSize, offset, done, length);
        done += length;
    }
}

}  // namespace

PagedBytes::Page& PagedBytes::pageToChange(std::size_t index) {
    if (index >= pages_.size()) pages_.resize(index + 1);
    if (pages_[index].use_count() != 1) pages_[index] = std::make_shared<Page>(page(index));
    return *pages_[index];
}

void PagedBytes::read(std::size_t address, std::span<std::uint8_t> bytes) const {
    forEachPart(address, bytes.size(), [&](auto index, auto offset, auto done, auto length) {
        std::memcpy(&bytes[done], &page(index)[offset], length);
    });
}

// A write that changes nothing leaves its page shared.

void PagedBytes::write(std::size_t address, std::span<const std::uint8_t> bytes) {
    forEachPart(address, bytes.size(), [&](auto index, auto offset, auto done, auto length) {
        if (std::memcmp(&page(index)[offset], &bytes[done], length) != 0)
            std::memcpy(&pageToChange(index)[offset], &bytes[done], length);
    });
}

void PagedBytes::fill(std::size_t address, std::size_t count, std::uint8_t value) {
    forEachPart(address, count, [&](auto index, auto offset, auto, auto length) {
        const std::uint8_t* old = &page(index)[offset];
        const bool isSame = *old == value && std::memcmp(old, old + 1, length - 1) == 0;
        if (!isSame) std::memset(&pageToChange(index)[offset], value, length);
    });
}

std::size_t PagedBytes::bytesApartFrom(const PagedBytes& other) const {
    std::size_t bytes = std::span(pages_).size_bytes();
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        if (pages_[index] && &page(index) != &other.page(index)) bytes += kPageSize;
    }
    return bytes;
}

bool PagedBytes::operator==(const PagedBytes& other) const {
    for (std::size_t index = 0; index < std::max(pages_.size(), other.pages_.size()); ++index) {
        if (&page(index) != &other.page(index) && page(index) != other.page(index)) return false;
    }
    return true;
}

}  // namespace nova::video
