#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace nova::cli {

/// The first 44 bytes of a mono, 16-bit PCM file with this many samples, or as many as it can hold.
[[nodiscard]] std::string wavHeader(std::uint32_t sampleRate, std::uint64_t sampleCount);

/// Samples from -1 to 1, as the bytes that follow the header.
[[nodiscard]] std::string wavSamples(std::span<const float> samples);

}  // namespace nova::cli
