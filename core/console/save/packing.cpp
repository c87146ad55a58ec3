#include "console/save/packing.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace nova::save {
namespace {

constexpr std::size_t kLongestRun = 128;
constexpr std::size_t kShortestCopy = 4;
constexpr std::size_t kLongestCopy = kShortestCopy + 127;
constexpr std::size_t kFarthestCopy = 0xFFFF;

std::size_t byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<std::uint8_t>(bytes[index]);
}

std::size_t hashAt(std::string_view bytes, std::size_t index) {
    std::uint32_t word = 0;
    for (std::size_t i = 0; i < kShortestCopy; ++i)
        word = (word << 8) | static_cast<std::uint8_t>(bytes[index + i]);
    return (word * 0x9E3779B1U) >> 16;
}

void appendRuns(std::string& packed, std::string_view literal) {
    while (!literal.empty()) {
        const std::string_view run = literal.substr(0, kLongestRun);
        packed.append(1, static_cast<char>(run.size() - 1)).append(run);
        literal.remove_prefix(run.size());
    }
}

}  // namespace

std::string pack(std::string_view bytes) {
    std::vector<std::uint32_t> lastSeen(0x10000);  // where four bytes with each hash last stood
    std::string packed;
    std::size_t done = 0;
    for (std::size_t at = 0; at + kShortestCopy <= bytes.size(); ++at) {
        std::uint32_t& seen = lastSeen[hashAt(bytes, at)];
        const std::size_t distance = at - seen;
        seen = static_cast<std::uint32_t>(at);
        if (at < done || distance == 0 || distance > kFarthestCopy) continue;
        const std::size_t most = std::min(kLongestCopy, bytes.size() - at);
        std::size_t length = 0;
        while (length < most && bytes[at + length] == bytes[at + length - distance]) ++length;
        if (length < kShortestCopy) continue;
        appendRuns(packed, bytes.substr(done, at - done));
        packed += {static_cast<char>(kLongestRun + length - kShortestCopy),
                   static_cast<char>(distance), static_cast<char>(distance >> 8)};
        done = at + length;
    }
    appendRuns(packed, bytes.substr(done));
    return packed;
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
