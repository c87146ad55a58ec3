#pragma once

#include <string>
#include <vector>

#include "lang/compile.h"
#include "lang/diagnostic.h"

namespace nova::cli {

/// Compiles a program's file. If that cannot be read, it complains.
[[nodiscard]] Compilation load(const std::string& path);

/// Writes them to standard error.
void report(const std::vector<Diagnostic>& diagnostics);

/// Reports why there is no program, and gives the exit code.
[[nodiscard]] int reportFailure(const Compilation& compiled);

}  // namespace nova::cli
