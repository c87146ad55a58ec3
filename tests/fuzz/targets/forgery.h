#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

/// Takes saves and replays apart and puts them together again, as docs/console/save-format.md lays
/// them out, so that a changed one gets past the checksum.
namespace nova::fuzz {

/// Unpacked, by tag.
using Blocks = std::map<std::string, std::string>;

/// The file must be a good one.
[[nodiscard]] Blocks blocksOf(std::string_view file);
[[nodiscard]] std::string fileOf(std::string_view signature, const Blocks& blocks);
/// Mends the length and the checksum.
[[nodiscard]] std::string resealed(std::string file);
/// Four bytes, the lowest first.
[[nodiscard]] std::string word(std::size_t value);

}  // namespace nova::fuzz
