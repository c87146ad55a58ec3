#include "cli/files.h"

#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace nova::cli {
namespace {

void complainOfErrno(const char* action, const std::string& path) {
    complain(std::string("cannot ") + action + " " + path + ": " + std::strerror(errno));
}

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
    if (!bytes) complainOfErrno("read", path);
    if (bytes && bytes->empty()) complain("warning: " + path + " is empty");
    return bytes;
}

bool replaceFile(const std::string& path, std::string_view bytes) {
    // A link, a device or a pipe must be written through, not replaced.
    struct stat existing{};
    const bool isSpecial = lstat(path.c_str(), &existing) == 0 && !S_ISREG(existing.st_mode);
    const std::string draft = isSpecial ? path : path + ".nova-part";
    std::optional<OutputFile> file = OutputFile::create(draft);
    if (!file) return false;
    file->write(bytes);
    const bool isWritten = file->close();
    if (isSpecial) return isWritten;
    if (isWritten && std::rename(draft.c_str(), path.c_str()) == 0) return true;
    if (isWritten) complainOfErrno("write", path);
    std::remove(draft.c_str());
    return false;
}

bool isSameFile(const std::string& first, const std::string& second) {
    struct stat one{};
    struct stat other{};
    if (stat(first.c_str(), &one) != 0 || stat(second.c_str(), &other) != 0) {
        return !first.empty() && first == second;
    }
    return S_ISREG(one.st_mode) && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

std::optional<std::string> readInputLine() {
    std::string line;
    int c = std::getchar();
    if (c == EOF) return std::nullopt;
    for (; c != EOF && c != '\n'; c = std::getchar()) {
        if (line.size() <= limits::kLineBytes) line += static_cast<char>(c);
    }
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

std::optional<OutputFile> OutputFile::create(const std::string& path) {
    OutputFile output;
    output.path_ = path;
    output.file_.reset(std::fopen(path.c_str(), "wb"));
    if (output.file_) return output;
    complainOfErrno("write", path);
    return std::nullopt;
}

bool OutputFile::rewind() {
    return std::fseek(file_.get(), 0, SEEK_SET) == 0;
}

bool OutputFile::close() {
    const bool hadFailed = std::ferror(file_.get()) != 0;
    if (std::fclose(file_.release()) == 0 && !hadFailed) return true;
    complainOfErrno("write", path_);
    return false;
}

}  // namespace nova::cli
