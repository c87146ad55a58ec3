#pragma once

#include <cstdint>
#include <string_view>

namespace nova {

/// The machine round the VM, as far as the language knows it: somewhere to print, and keys.
class Peripherals {
public:
    /// Shows console text. Returns what that cost, in statements.
    virtual std::int32_t write(std::string_view text) = 0;
    /// Shows the message of an error that has stopped the program.
    virtual void report(std::string_view text) { write(text); }
    /// The next key in the queue, or 0.
    virtual std::uint8_t takeKey() = 0;
    /// RUN has started the program afresh.
    virtual void noteRun() {}

    virtual ~Peripherals() = default;

protected:
    Peripherals() = default;
    Peripherals(const Peripherals&) = default;
    Peripherals(Peripherals&&) = default;
    Peripherals& operator=(const Peripherals&) = default;
    Peripherals& operator=(Peripherals&&) = default;
};

}  // namespace nova
