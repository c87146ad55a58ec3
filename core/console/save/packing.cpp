#include "console/save/packing.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "console/save/little_endian.h"

namespace nova::save {
namespace {

constexpr std::size_t kLongestRun = 128;
constexpr std::size_t kShortestCopy = 4;
constexpr std::size_t kLongestCopy = kShortestCopy + 127;
constexpr std::size_t kFarthestCopy = 0xFFFF;

// A game goes on while it is saved, so in a large block speed matters more than size. The search
// then passes over what it has copied, and skips further ahead the longer it finds nothing good.
constexpr std::size_t kMostBytesSearchedInFull = 0x80000;
constexpr std::size_t kWorthwhileCopy = 16;
constexpr std::size_t kMissesPerSkip = 16;
constexpr std::size_t kLongestSkip = 126;

std::size_t byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<std::uint8_t>(bytes[index]);
}

std::size_t hashAt(std::string_view bytes, std::size_t index) {
    return (wordAt(bytes, index) * 0x9E3779B1U) >> 16;
}

/// How many bytes from `at` on repeat those that are `distance` before them.
std::size_t copyLengthAt(std::string_view bytes, std::size_t at, std::size_t distance) {
    const std::size_t most = std::min(kLongestCopy, bytes.size() - at);
    std::size_t length = 0;
    for (; length + 4 <= most; length += 4) {
        const std::uint32_t difference =
            wordAt(bytes, at + length) ^ wordAt(bytes, at + length - distance);
        if (difference != 0)
            return length + static_cast<std::size_t>(std::countr_zero(difference) / 8);
    }
    while (length < most && bytes[at + length] == bytes[at + length - distance]) ++length;
    return length;
}

/// These two write at `out`, and give the end of what they wrote.
char* writeRuns(char* out, std::string_view literal) {
    while (!literal.empty()) {
        const std::string_view run = literal.substr(0, kLongestRun);
        *out++ = static_cast<char>(run.size() - 1);
        out = std::ranges::copy(run, out).out;
        literal.remove_prefix(run.size());
    }
    return out;
}

char* writeCopy(char* out, std::size_t length, std::size_t distance) {
    *out++ = static_cast<char>(kLongestRun + length - kShortestCopy);
    *out++ = static_cast<char>(distance);
    *out++ = static_cast<char>(distance >> 8);
    return out;
}

}  // namespace

std::size_t mostPackedBytes(std::size_t length) {
    // A copy saves at least the byte that the run after it costs, so plain runs are the worst case.
    return length + (length / kLongestRun) + 1;
}

void appendPacked(std::string& packed, std::string_view bytes) {
    const std::size_t start = packed.size();
    packed.resize(start + mostPackedBytes(bytes.size()));
    char* out = &packed[start];

    const bool isHasty = bytes.size() > kMostBytesSearchedInFull;
    std::vector<std::uint32_t> lastSeen(0x10000);  // where four bytes with each hash last stood
    std::size_t done = 0;
    std::size_t misses = 0;  // since the last copy that was worth its time
    for (std::size_t at = 0; at + kShortestCopy <= bytes.size();) {
        const std::size_t distance =
            at - std::exchange(lastSeen[hashAt(bytes, at)], static_cast<std::uint32_t>(at));
        const bool mayCopy = at >= done && distance != 0 && distance <= kFarthestCopy;
        const std::size_t length = mayCopy ? copyLengthAt(bytes, at, distance) : 0;
        if (length >= kShortestCopy) {
            out = writeCopy(writeRuns(out, bytes.substr(done, at - done)), length, distance);
            done = at + length;
        }
        misses = length >= kWorthwhileCopy ? 0 : misses + 1;
        ++at;
        if (isHasty) at = std::max(at, done) + std::min(misses / kMissesPerSkip, kLongestSkip);
    }
    out = writeRuns(out, bytes.substr(done));
    packed.resize(static_cast<std::size_t>(out - packed.data()));
}

std::optional<std::string> unpack(std::string_view packed, std::size_t mostBytes) {
    std::string bytes;
    while (!packed.empty() && bytes.size() <= mostBytes) {
        const std::size_t code = byteAt(packed, 0);
        const std::size_t operandBytes = code < kLongestRun ? code + 1 : 2;
        if (packed.size() <= operandBytes) return std::nullopt;
        if (code < kLongestRun) {
            bytes += packed.substr(1, operandBytes);
        } else {
            const std::size_t distance = byteAt(packed, 1) + (byteAt(packed, 2) << 8);
            if (distance == 0 || distance > bytes.size()) return std::nullopt;
            // Byte by byte, as a copy may overlap what it writes.
            for (std::size_t i = code - kLongestRun + kShortestCopy; i > 0; --i) {
                bytes += bytes[bytes.size() - distance];
            }
        }
        packed.remove_prefix(1 + operandBytes);
    }
    if (bytes.size() > mostBytes) return std::nullopt;
    return bytes;
}

}  // namespace nova::save
