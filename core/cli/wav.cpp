#include "cli/wav.h"

#include <algorithm>
#include <cmath>

namespace nova::cli {
namespace {

constexpr std::uint32_t kBytesPerSample = 2;

std::string littleEndian(std::uint32_t value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

}  // namespace

std::string wavHeader(std::uint32_t sampleRate, std::uint64_t sampleCount) {
    constexpr std::uint32_t kPcm = 1;
    constexpr std::uint32_t kChannels = 1;
    const auto dataBytes = static_cast<std::uint32_t>(
        std::min<std::uint64_t>(sampleCount, 0x7FFF'FF00) * kBytesPerSample);
    return "RIFF" + littleEndian(36 + dataBytes, 4) + "WAVEfmt " + littleEndian(16, 4) +
           littleEndian(kPcm, 2) + littleEndian(kChannels, 2) + littleEndian(sampleRate, 4) +
           littleEndian(sampleRate * kBytesPerSample, 4) + littleEndian(kBytesPerSample, 2) +
           littleEndian(8 * kBytesPerSample, 2) + "data" + littleEndian(dataBytes, 4);
}

std::string wavSamples(std::span<const float> samples) {
    std::string bytes;
    for (const float sample : samples) {
        const long level = std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767);
        bytes += littleEndian(static_cast<std::uint32_t>(level), kBytesPerSample);
    }
    return bytes;
}

}  // namespace nova::cli
