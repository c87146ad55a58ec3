#pragma once

#include <atomic>
#include <cstdio>
#include <filesystem>
#include <string>

namespace nova::cli {

/// A hidden file beside the one that it is to become. Unless it is published, it is removed when
/// it is destroyed, or when a signal ends the process.
class Draft {
public:
    explicit Draft(std::filesystem::path destination);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// Makes the file, with the mode and owner of any that it will replace. If that fails it gives
    /// null, and errno says why.
    [[nodiscard]] std::FILE* create();
    /// Takes the destination's place in one step. After a failure, errno says why.
    [[nodiscard]] bool publish();

private:
    void forget();

    std::filesystem::path destination_;
    std::string path_;
    std::atomic<const char*>* entry_ = nullptr;  // in the signal handler's list, while it exists
};

}  // namespace nova::cli
