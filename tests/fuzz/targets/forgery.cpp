#include "fuzz/targets/forgery.h"

#include <algorithm>

#include "console/save/checksum.h"
#include "console/save/container.h"
#include "console/save/packing.h"

namespace nova::fuzz {
namespace {

constexpr std::size_t kWordBytes = 4;
constexpr std::size_t kLengthOffset = 12;
constexpr std::size_t kHeaderBytes = 16;

/// In literal runs alone, which is far quicker than save::pack.
std::string packedPlainly(std::string_view bytes) {
    constexpr std::size_t kLongestRun = 128;
    std::string packed;
    for (std::size_t start = 0; start < bytes.size(); start += kLongestRun) {
        const std::string_view run = bytes.substr(start, kLongestRun);
        packed.append(1, static_cast<char>(run.size() - 1)).append(run);
    }
    return packed;
}

}  // namespace

Blocks blocksOf(std::string_view file) {
    Blocks blocks;
    for (file.remove_prefix(kHeaderBytes); file.size() > kWordBytes;) {
        std::uint32_t length = 0;
        save::Archive(file.substr(kWordBytes)).bits(length);
        blocks[std::string(file.substr(0, kWordBytes))] =
            save::unpack(file.substr(2 * kWordBytes, length), save::kMostBytes).value_or("");
        file.remove_prefix((2 * kWordBytes) + length);
    }
    return blocks;
}

std::string fileOf(std::string_view signature, const Blocks& blocks) {
    std::string file = std::string(signature) + word(save::kFormatVersion) + word(0);
    for (const auto& [tag, contents] : blocks) {
        const std::string packed = packedPlainly(contents);
        file.append(tag).append(word(packed.size())).append(packed);
    }
    return resealed(file + word(0));
}

std::string resealed(std::string file) {
    if (file.size() < kHeaderBytes + kWordBytes) return file;
    file.replace(kLengthOffset, kWordBytes, word(file.size()));
    file.resize(file.size() - kWordBytes);
    return file + word(save::crc32(file));
}

std::string word(std::size_t value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8), static_cast<char>(value >> 16),
            static_cast<char>(value >> 24)};
}

}  // namespace nova::fuzz
