#include "cli/wav.h"

#include <algorithm>
#include <cmath>

#include "console/save/little_endian.h"

namespace nova::cli {
namespace {

using save::toLittleEndian;

constexpr std::uint32_t kBytesPerSample = 2;

}  // namespace

std::string wavHeader(std::uint32_t sampleRate, std::uint64_t sampleCount) {
    constexpr std::uint32_t kPcm = 1;
    constexpr std::uint32_t kChannels = 1;
    constexpr std::uint32_t kBitsPerSample = 8 * kBytesPerSample;
    const std::uint32_t bytesPerSecond = sampleRate * kBytesPerSample;
    const auto dataBytes = static_cast<std::uint32_t>(
        std::min<std::uint64_t>(sampleCount, 0x7FFF'FF00) * kBytesPerSample);
    return "RIFF" + toLittleEndian(36 + dataBytes, 4) + "WAVEfmt " + toLittleEndian(16, 4) +
           toLittleEndian(kPcm, 2) + toLittleEndian(kChannels, 2) + toLittleEndian(sampleRate, 4) +
           toLittleEndian(bytesPerSecond, 4) + toLittleEndian(kBytesPerSample, 2) +
           toLittleEndian(kBitsPerSample, 2) + "data" + toLittleEndian(dataBytes, 4);
}

std::string wavSamples(std::span<const float> samples) {
    std::string bytes;
    for (const float sample : samples) {
        const long level = std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767);
        bytes += toLittleEndian(static_cast<std::uint32_t>(level), kBytesPerSample);
    }
    return bytes;
}

}  // namespace nova::cli
