#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "lang/limits.h"

namespace nova::cli {

/// Writes "nova: <message>" to standard error.
void complain(const std::string& message);

void writeTo(std::FILE* stream, std::string_view bytes);

/// Reads little more than the largest program, so that no file can exhaust memory. After a failure,
/// errno says why.
[[nodiscard]] std::optional<std::string> readFile(const std::string& path);
/// The same, but it complains of a failure, and warns of an empty file.
[[nodiscard]] std::optional<std::string> readFileOrComplain(
    const std::string& path, std::size_t mostBytes = limits::kSourceBytes);

/// The same as readFile, but as UTF-8: see decodeFile.
[[nodiscard]] std::optional<std::string> readText(const std::string& path);

/// The next line of standard input without its line end, or nothing at the end. A longer one than
/// `mostBytes` is cut short, but stays longer than that.
[[nodiscard]] std::optional<std::string> readInputLine(std::size_t mostBytes = limits::kLineBytes);

}  // namespace nova::cli
