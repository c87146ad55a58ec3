#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/files.h"
#include "cli/input_script.h"
#include "console/save/container.h"
#include "lang/compile.h"
#include "lang/diagnostic.h"

namespace nova::cli {

/// Compiles a program's file. If that cannot be read, it complains.
[[nodiscard]] Compilation load(const std::string& path);

/// Writes them to standard error.
void report(const std::vector<Diagnostic>& diagnostics);

/// Reports why there is no program, and gives the exit code.
[[nodiscard]] int reportFailure(const Compilation& compiled);

/// Reads an input file, unless the path is empty. It complains of a failure, and gives false.
[[nodiscard]] bool readScript(const std::string& path, InputScript& script);

/// Reads a save or a replay. It complains of a failure.
template <typename T>
std::optional<T> loadSaved(const std::string& path, save::Loaded<T> (*read)(std::string_view)) {
    const std::optional<std::string> bytes = readFileOrComplain(path, save::kMostBytes);
    if (!bytes) return std::nullopt;
    save::Loaded<T> loaded = read(*bytes);
    if (!loaded.value) complain(path + ": " + loaded.problem);
    return std::move(loaded.value);
}

}  // namespace nova::cli
