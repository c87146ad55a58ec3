#include "video/copper.h"

#include <algorithm>

namespace nova::video {

std::span<const Copper::Write> Copper::list(int number) const {
    if (number >= std::ssize(lists_) || !lists_[number]) return {};
    return *lists_[number];
}

Copper::List& Copper::listToChange(std::size_t number) {
    if (number >= lists_.size()) lists_.resize(number + 1);
    std::shared_ptr<List>& held = lists_[number];
    if (held.use_count() != 1) held = std::make_shared<List>(held ? *held : List());
    return *held;
}

void Copper::add(Write write) {
    List& writes = listToChange(edited_);
    const auto place = std::ranges::lower_bound(writes, write.order(), {}, &Write::order);
    if (place != writes.end() && place->order() == write.order()) {
        *place = write;
    } else if (writes.size() < kMostWrites) {
        writes.insert(place, write);
    }
}

void Copper::clear() {
    if (edited_ < lists_.size()) lists_[edited_].reset();
}

std::size_t Copper::bytesApartFrom(const Copper& other) const {
    std::size_t bytes = std::span(lists_).size_bytes();
    for (int number = 0; number < std::ssize(lists_); ++number) {
        if (list(number).data() != other.list(number).data()) bytes += list(number).size_bytes();
    }
    return bytes;
}

bool Copper::operator==(const Copper& other) const {
    for (int number = 0; number < std::max(std::ssize(lists_), std::ssize(other.lists_));
         ++number) {
        if (!std::ranges::equal(list(number), other.list(number))) return false;
    }
    return isOn_ == other.isOn_ && edited_ == other.edited_ && shown_ == other.shown_ &&
           next_ == other.next_;
}

}  // namespace nova::video
