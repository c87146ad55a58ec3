#pragma once

#include <cstdint>
#include <string_view>

namespace nova {

/// The machine round the VM, as far as the language knows it: somewhere to print, and keys.
class Host {
public:
    /// Shows console text. Returns what that cost, in statements.
    virtual std::int32_t write(std::string_view text) = 0;
    /// The next key in the queue, or 0.
    virtual std::uint8_t takeKey() = 0;

    virtual ~Host() = default;

protected:
    Host() = default;
    Host(const Host&) = default;
    Host(Host&&) = default;
    Host& operator=(const Host&) = default;
    Host& operator=(Host&&) = default;
};

}  // namespace nova
