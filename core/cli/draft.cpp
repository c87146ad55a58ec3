#include "cli/draft.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <tuple>
#include <utility>

namespace nova::cli {
namespace {

/// The drafts that exist, in a form that a signal handler may read.
std::array<std::atomic<const char*>, 8> unpublished;

extern "C" void removeDraftsAndDie(int signal) {
    for (const std::atomic<const char*>& entry : unpublished) {
        if (const char* path = entry.load()) unlink(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void watchSignals() {
    for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ}) {
        // One that the caller has us ignore, as nohup does, stays ignored.
        if (std::signal(signal, removeDraftsAndDie) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

}  // namespace

Draft::Draft(std::filesystem::path destination) : destination_(std::move(destination)) {}

Draft::~Draft() {
    if (entry_ == nullptr) return;
    unlink(path_.c_str());
    forget();
}

std::FILE* Draft::create() {
    const auto entry = std::ranges::find(unpublished, nullptr, [](auto& it) { return it.load(); });
    errno = EMFILE;
    if (entry == unpublished.end()) return nullptr;
    watchSignals();

    struct stat earlier{};
    const bool isReplacing = stat(destination_.c_str(), &earlier) == 0;
    const mode_t mode = isReplacing ? earlier.st_mode & 0777 : 0666;
    const std::string stem =
        destination_.parent_path() / (".nova-draft-" + std::to_string(getpid()) + "-");
    int file = -1;
    for (int number = 0; file < 0; ++number) {
        path_ = stem + std::to_string(number);
        file = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode);
        if (file < 0 && errno != EEXIST) return nullptr;
    }
    entry_ = &*entry;
    *entry_ = path_.c_str();
    if (isReplacing) {
        // Only root may give a file away, and some file systems keep no modes. Neither is a fault.
        std::ignore = fchown(file, static_cast<uid_t>(-1), earlier.st_gid);
        std::ignore = fchown(file, earlier.st_uid, static_cast<gid_t>(-1));
        std::ignore = fchmod(file, mode);
    }
    return fdopen(file, "wb");
}

bool Draft::publish() {
    if (std::rename(path_.c_str(), destination_.c_str()) != 0) return false;
    forget();
    return true;
}

void Draft::forget() {
    std::exchange(entry_, nullptr)->store(nullptr);
}

}  // namespace nova::cli
