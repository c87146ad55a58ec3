#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "lang/limits.h"

namespace nova::cli {

/// Writes "nova: <message>" to standard error.
void complain(const std::string& message);

void writeTo(std::FILE* stream, std::string_view bytes);

/// Reads at most one byte more than the largest program, so that no file can exhaust memory.
/// After a failure, errno says why.
[[nodiscard]] std::optional<std::string> readFile(const std::string& path);
/// The same, but it complains of a failure, and warns of an empty file.
[[nodiscard]] std::optional<std::string> readFileOrComplain(
    const std::string& path, std::size_t mostBytes = limits::kSourceBytes);

/// Writes a whole file, leaving any earlier one intact if that fails. It complains of a failure.
[[nodiscard]] bool replaceFile(const std::string& path, std::string_view bytes);

/// Whether two paths lead to one ordinary file, or would once it is made.
[[nodiscard]] bool isSameFile(const std::string& first, const std::string& second);

/// The next line of standard input without its line end, or nothing at the end.
[[nodiscard]] std::optional<std::string> readInputLine();

/// A file being written. It complains of each failure.
class OutputFile {
public:
    [[nodiscard]] static std::optional<OutputFile> create(const std::string& path);

    void write(std::string_view bytes) { writeTo(file_.get(), bytes); }
    /// Goes back to the start, to fill in a header. False for a pipe.
    [[nodiscard]] bool rewind();
    /// False if anything could not be written.
    [[nodiscard]] bool close();

private:
    struct Closer {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::string path_;
    std::unique_ptr<std::FILE, Closer> file_;
};

}  // namespace nova::cli
