#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace nova::video {

/// The width and height of every sprite and shape.
inline constexpr int kSpriteSize = 16;

/// 256 pictures for the sprites to show. A row is 8 bytes, the high nibble the left pixel.
class Shapes {
public:
    static constexpr int kCount = 256;
    static constexpr std::size_t kRowBytes = kSpriteSize / 2;

    /// Writes up to 8 bytes from the left of a row. A slot or row that does not exist is ignored.
    void setRow(int slot, int row, std::span<const std::uint8_t> bytes);
    /// The same from a digit for each pixel. False, with no change, unless it is 16 hex digits.
    [[nodiscard]] bool setRow(int slot, int row, std::string_view hexDigits);

    /// The 16 pixels of a row (0..15), the leftmost in the top nibble.
    [[nodiscard]] std::uint64_t row(std::uint8_t slot, int row) const;

    [[nodiscard]] std::span<std::uint8_t> bytes() { return bytes_; }
    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return bytes_; }

    bool operator==(const Shapes&) const = default;

private:
    std::array<std::uint8_t, kRowBytes * kSpriteSize * kCount> bytes_{};
};

}  // namespace nova::video
