#pragma once

#include <memory>

namespace nova::video {

/// A large value that is seldom changed. Its copies share one memory until one of them is written
/// to, which makes a console quick to copy.
template <typename T>
class CopyOnWrite {
public:
    CopyOnWrite() = default;
    // With these declared, a move is a copy, and so never leaves one empty.
    CopyOnWrite(const CopyOnWrite&) = default;
    CopyOnWrite& operator=(const CopyOnWrite&) = default;

    [[nodiscard]] const T& read() const { return *value_; }
    /// The reference must not be kept past the next copy.
    [[nodiscard]] T& write() {
        if (value_.use_count() > 1) value_ = std::make_shared<T>(*value_);
        return *value_;
    }

    bool operator==(const CopyOnWrite& other) const { return read() == other.read(); }

private:
    std::shared_ptr<T> value_ = std::make_shared<T>();
};

}  // namespace nova::video
