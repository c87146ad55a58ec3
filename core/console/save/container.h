#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "console/save/archive.h"

/// The envelope that saves and replays share: a signature, a version, tagged blocks and a checksum.
namespace nova::save {

enum class FileKind : std::uint8_t { Save, Replay };

inline constexpr std::uint32_t kFormatVersion = 1;
/// Of a file, and of its blocks together once unpacked.
inline constexpr std::size_t kMostBytes = std::size_t{64} << 20;

/// Why a file was refused, as a sentence for the user.
struct Refusal {
    std::string reason;
};

/// A value, or the reason that there is none.
template <typename T>
struct Loaded {
    Loaded(T loaded) : value(std::move(loaded)) {}
    Loaded(Refusal refusal) : problem(std::move(refusal.reason)) {}

    std::optional<T> value;
    std::string problem;
};

/// A file's blocks, by their four-letter tags.
class Container {
public:
    [[nodiscard]] static Loaded<Container> parse(std::string_view bytes, FileKind kind);
    [[nodiscard]] std::string toBytes(FileKind kind) const;

    /// Writes the block, or in a parsed container reads it. False if it is missing or bad. Bytes
    /// left over at its end are a later release's additions, and are skipped.
    bool transfer(std::string_view tag, const std::function<void(Archive&)>& serialize);
    [[nodiscard]] bool isParsed() const { return isParsed_; }
    [[nodiscard]] bool has(std::string_view tag) const { return blocks_.contains(tag); }
    /// The CRC-32 of a block's contents.
    [[nodiscard]] std::uint32_t checksumOf(std::string_view tag) const;

private:
    std::map<std::string, std::string, std::less<>> blocks_;
    bool isParsed_ = false;
};

/// What a file claims to be, by its first bytes.
[[nodiscard]] std::optional<FileKind> kindOf(std::string_view bytes);

[[nodiscard]] Refusal damaged(FileKind kind, std::string_view how);

}  // namespace nova::save
