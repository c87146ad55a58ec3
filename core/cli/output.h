#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "cli/draft.h"

namespace nova::cli {

/// Whether two paths lead to one ordinary file, or would once it is made.
[[nodiscard]] bool isSameFile(const std::string& first, const std::string& second);

/// The one way in which `nova` writes. A file is written as a draft, and any earlier one stays as
/// it was until `publish`. A pipe, a device or a standard stream gets the bytes as they come.
/// `open`, `close` and `publish` complain of a failure, and then give false.
class Output {
public:
    /// Standard output.
    Output() = default;
    /// A symbolic link stands for the file that it leads to.
    explicit Output(std::string path);
    ~Output();
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    [[nodiscard]] bool open();
    void write(std::string_view bytes);
    /// Sends what is written on its way, for a reader who waits for it.
    void flush() { check(std::fflush(stream_) == 0); }
    /// Writes over the first bytes, to fill in a header. A pipe keeps those that it was sent.
    void rewriteStart(std::string_view bytes);
    [[nodiscard]] bool hasFailed() const { return error_ != 0; }
    /// Writes out what is still buffered. A file does not appear until publish().
    [[nodiscard]] bool close();
    [[nodiscard]] bool publish();

private:
    [[nodiscard]] std::FILE* openStream();
    [[nodiscard]] bool ownsStream() const;
    void check(bool hasSucceeded);
    [[nodiscard]] bool report() const;

    std::string name_ = "to standard output";  // as it follows "cannot write"
    std::FILE* stream_ = stdout;
    long start_ = -1;  // where our bytes begin, if the stream can go back there
    std::optional<Draft> draft_;
    int error_ = 0;  // the errno of the first failure
};

}  // namespace nova::cli
