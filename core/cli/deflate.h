#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nova::cli {

/// Compresses a picture's bytes by RFC 1951. Pixel art mostly repeats the pixel to the left or the
/// one above, so it looks nowhere else.
[[nodiscard]] std::string deflatePixels(std::string_view raw, std::size_t pixelBytes,
                                        std::size_t rowBytes);

}  // namespace nova::cli
