#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nova {

/// PRINT's layout: its own count of the column, the comma zones and the WIDTH limit. Each method
/// returns the characters to send to the screen.
struct Printer {
    std::size_t column = 0;
    std::size_t width = 0;  // 0 means no limit
    std::size_t zone = 14;

    [[nodiscard]] std::string text(std::string_view characters);
    [[nodiscard]] std::string number(const std::string& digits);
    [[nodiscard]] std::string spaces(std::size_t count) { return text(std::string(count, ' ')); }
    [[nodiscard]] std::string tab(std::size_t to) { return spaces(to > column ? to - column : 0); }
    [[nodiscard]] std::string nextZone();
    [[nodiscard]] std::string lineEnd() { return text("\r\n"); }
};

}  // namespace nova
