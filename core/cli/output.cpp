#include "cli/output.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "cli/files.h"

namespace nova::cli {
namespace {

namespace fs = std::filesystem;

/// Where a chain of links ends, whether or not there is a file there yet.
fs::path followLinks(fs::path path) {
    constexpr int kMostLinks = 40;  // as in Linux, which refuses a longer chain
    for (int links = 0; links < kMostLinks; ++links) {
        std::error_code isNoLink;
        const fs::path target = fs::read_symlink(path, isNoLink);
        if (isNoLink) break;
        path = path.parent_path() / target;
    }
    return path;
}

bool isSame(const struct stat& one, const struct stat& other) {
    return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

/// Standard output or error, if it is already open on that file.
std::FILE* standardStreamTo(const struct stat& file) {
    for (std::FILE* stream : {stdout, stderr}) {
        struct stat target{};
        if (fstat(fileno(stream), &target) == 0 && isSame(file, target)) return stream;
    }
    return nullptr;
}

}  // namespace

bool isSameFile(const std::string& first, const std::string& second) {
    if (first.empty() || second.empty()) return false;
    struct stat one{};
    struct stat other{};
    if (stat(first.c_str(), &one) == 0) {
        return S_ISREG(one.st_mode) && stat(second.c_str(), &other) == 0 && isSame(one, other);
    }
    const fs::path end = followLinks(first);
    const fs::path otherEnd = followLinks(second);
    std::error_code noFolder;
    return end.filename() == otherEnd.filename() &&
           fs::equivalent(end.parent_path() / ".", otherEnd.parent_path() / ".", noFolder);
}

Output::Output(std::string path) : name_(std::move(path)), stream_(nullptr) {}

Output::~Output() {
    if (ownsStream()) std::fclose(stream_);
}

bool Output::open() {
    stream_ = openStream();
    check(stream_ != nullptr);
    if (stream_ != nullptr && (fcntl(fileno(stream_), F_GETFL) & O_APPEND) == 0) {
        start_ = std::ftell(stream_);
    }
    return report();
}

std::FILE* Output::openStream() {
    struct stat earlier{};
    if (stat(name_.c_str(), &earlier) == 0) {
        if (std::FILE* stream = standardStreamTo(earlier)) return stream;
        // Whoever hands us a descriptor holds the file open, and would never see a new one.
        if (!S_ISREG(earlier.st_mode) || name_.starts_with("/dev/fd/")) {
            return std::fopen(name_.c_str(), "wb");
        }
        // Renaming asks no leave of the file that it replaces, and access() refuses root nothing.
        errno = EACCES;
        if ((earlier.st_mode & 0222) == 0 || access(name_.c_str(), W_OK) != 0) return nullptr;
    } else if (errno != ENOENT) {
        return nullptr;
    }
    return draft_.emplace(followLinks(name_)).create();
}

void Output::write(std::string_view bytes) {
    writeTo(stream_, bytes);
    check(std::ferror(stream_) == 0);
}

void Output::rewriteStart(std::string_view bytes) {
    if (start_ < 0) return;
    check(std::fflush(stream_) == 0);
    // Under Node a pipe claims to have a position, and is found out only here.
    check(pwrite(fileno(stream_), bytes.data(), bytes.size(), start_) >= 0 || errno == ESPIPE);
}

bool Output::close() {
    check(std::fflush(stream_) == 0 && std::ferror(stream_) == 0);
    // Or a power cut could leave the new name on a file whose bytes never reached the disk.
    if (draft_) check(fsync(fileno(stream_)) == 0);
    if (ownsStream()) check(std::fclose(std::exchange(stream_, nullptr)) == 0);
    return report();
}

bool Output::publish() {
    if (draft_) check(draft_->publish());
    return report();
}

bool Output::ownsStream() const {
    return stream_ != nullptr && stream_ != stdout && stream_ != stderr;
}

void Output::check(bool hasSucceeded) {
    if (!hasSucceeded && error_ == 0) error_ = errno == 0 ? EIO : errno;
}

bool Output::report() const {
    if (hasFailed()) complain("cannot write " + name_ + ": " + std::strerror(error_));
    return !hasFailed();
}

}  // namespace nova::cli
