#include "cli/files.h"

#include <array>
#include <cerrno>
#include <cstring>

#include "cli/decoding.h"

namespace nova::cli {
namespace {

std::optional<std::string> readUpTo(const std::string& path, std::size_t mostBytes) {
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) return std::nullopt;
    std::string bytes;
    std::array<char, 8192> block{};
    while (bytes.size() <= mostBytes && std::feof(file) == 0 && std::ferror(file) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    }
    const bool hasFailed = std::ferror(file) != 0;
    const int reason = errno;
    std::fclose(file);
    errno = reason;
    if (hasFailed) return std::nullopt;
    return bytes;
}

}  // namespace

void complain(const std::string& message) {
    writeTo(stderr, "nova: " + message + "\n");
}

void writeTo(std::FILE* stream, std::string_view bytes) {
    if (!bytes.empty()) std::fwrite(bytes.data(), 1, bytes.size(), stream);
}

std::optional<std::string> readFile(const std::string& path) {
    return readUpTo(path, limits::kSourceBytes);
}

std::optional<std::string> readFileOrComplain(const std::string& path, std::size_t mostBytes) {
    std::optional<std::string> bytes = readUpTo(path, mostBytes);
    if (!bytes) {
        const std::string reason = std::strerror(errno);
        complain("cannot read " + path + ": " + reason);
    }
    if (bytes && bytes->empty()) complain("warning: " + path + " is empty");
    return bytes;
}

std::optional<std::string> readText(const std::string& path) {
    const std::optional<std::string> bytes = readFile(path);
    return bytes ? std::optional(decodeFile(*bytes)) : std::nullopt;
}

std::optional<std::string> readInputLine(std::size_t mostBytes) {
    std::string line;
    int c = std::getchar();
    if (c == EOF) return std::nullopt;
    for (; c != EOF && c != '\n'; c = std::getchar()) {
        if (line.size() <= mostBytes + 1) line += static_cast<char>(c);
    }
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

}  // namespace nova::cli
