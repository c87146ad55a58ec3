#pragma once

#include "cli/options.h"

/// What `nova` can do. Each gives the exit code.
namespace nova::cli {

[[nodiscard]] int runProgram(const Options& options);
[[nodiscard]] int checkProgram(const Options& options);

}  // namespace nova::cli
