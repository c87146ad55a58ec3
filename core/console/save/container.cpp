#include "console/save/container.h"

#include "console/save/checksum.h"
#include "console/save/little_endian.h"
#include "console/save/packing.h"

namespace nova::save {
namespace {

constexpr std::size_t kSignatureBytes = 8;
constexpr std::size_t kTagBytes = 4;
constexpr std::size_t kWordBytes = 4;
constexpr std::size_t kMostBlocks = 256;
/// The signature, the version and the file's length.
constexpr std::size_t kHeaderBytes = kSignatureBytes + (2 * kWordBytes);

std::string signatureOf(FileKind kind) {
    return kind == FileKind::Save ? "NOVASAVE" : "NOVAPLAY";
}

std::string nounFor(FileKind kind) {
    return kind == FileKind::Save ? "save" : "replay";
}

std::optional<Refusal> checkEnvelope(std::string_view bytes, FileKind kind) {
    const std::string noun = nounFor(kind);
    const std::optional<FileKind> found = kindOf(bytes);
    if (!found) return Refusal{"This is not a Nova Console " + noun + "."};
    if (found != kind) return Refusal{"This is a " + nounFor(*found) + ", not a " + noun + "."};
    if (bytes.size() > kMostBytes) return Refusal{"A " + noun + " may have 64 MB at most."};
    Refusal cutShort{"This " + noun + " is cut short. Copy or download it again."};
    if (bytes.size() < kHeaderBytes + kWordBytes) return cutShort;
    if (wordAt(bytes, kSignatureBytes) > kFormatVersion) {
        return Refusal{"This " + noun + " is from a newer Nova Console. Update to open it."};
    }
    const std::size_t length = wordAt(bytes, kSignatureBytes + kWordBytes);
    if (bytes.size() < length) return cutShort;
    const std::size_t end = bytes.size() - kWordBytes;
    if (wordAt(bytes, end) != crc32(bytes.substr(0, end)))
        return damaged(kind, "its checksum is wrong");
    return std::nullopt;
}

}  // namespace

Loaded<Container> Container::parse(std::string_view bytes, FileKind kind) {
    if (std::optional<Refusal> refusal = checkEnvelope(bytes, kind)) return std::move(*refusal);
    Container container;
    container.isParsed_ = true;
    std::size_t room = kMostBytes;
    std::string_view rest = bytes.substr(kHeaderBytes, bytes.size() - kHeaderBytes - kWordBytes);
    while (!rest.empty()) {
        constexpr std::size_t kBlockHeader = kTagBytes + kWordBytes;
        if (rest.size() < kBlockHeader || wordAt(rest, kTagBytes) > rest.size() - kBlockHeader) {
            return damaged(kind, "a block runs past its end");
        }
        if (container.blocks_.size() == kMostBlocks) return damaged(kind, "it has too many blocks");
        const std::string_view packed = rest.substr(kBlockHeader, wordAt(rest, kTagBytes));
        std::optional<std::string> contents = unpack(packed, room);
        if (!contents) return damaged(kind, "a block cannot be unpacked");
        room -= contents->size();
        container.blocks_[std::string(rest.substr(0, kTagBytes))] = std::move(*contents);
        rest.remove_prefix(kBlockHeader + packed.size());
    }
    return container;
}

std::string Container::toBytes(FileKind kind) const {
    // A block may be megabytes long, so each is packed in place, and its length filled in after.
    std::string bytes = signatureOf(kind) + toLittleEndian(kFormatVersion) + toLittleEndian(0);
    std::size_t most = kHeaderBytes + kWordBytes;
    for (const auto& block : blocks_)
        most += kTagBytes + kWordBytes + mostPackedBytes(block.second.size());
    bytes.reserve(most);
    const auto fillIn = [&bytes](std::size_t index, std::size_t word) {
        bytes.replace(index, kWordBytes, toLittleEndian(word));
    };
    for (const auto& [tag, contents] : blocks_) {
        const std::size_t start = bytes.append(tag).append(kWordBytes, '\0').size();
        appendPacked(bytes, contents);
        fillIn(start - kWordBytes, bytes.size() - start);
    }
    fillIn(kHeaderBytes - kWordBytes, bytes.size() + kWordBytes);
    bytes += toLittleEndian(crc32(bytes));
    return bytes;
}

bool Container::transfer(std::string_view tag, const std::function<void(Archive&)>& serialize) {
    const auto block = blocks_.find(tag);
    if (isParsed_ && block == blocks_.end()) return false;
    Archive archive = isParsed_ ? Archive(block->second) : Archive();
    serialize(archive);
    if (!isParsed_) blocks_[std::string(tag)] = archive.takeWritten();
    return archive.isGood();
}

std::uint32_t Container::checksumOf(std::string_view tag) const {
    const auto block = blocks_.find(tag);
    return block == blocks_.end() ? 0 : crc32(block->second);
}

std::optional<FileKind> kindOf(std::string_view bytes) {
    for (const FileKind kind : {FileKind::Save, FileKind::Replay}) {
        if (bytes.starts_with(signatureOf(kind))) return kind;
    }
    return std::nullopt;
}

Refusal damaged(FileKind kind, std::string_view how) {
    return {"This " + nounFor(kind) + " is damaged: " + std::string(how) + "."};
}

}  // namespace nova::save
