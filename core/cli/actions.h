#pragma once

#include <string>

#include "cli/options.h"

/// What `nova` can do. Each gives the exit code.
namespace nova::cli {

[[nodiscard]] int runProgram(const Options& options);
[[nodiscard]] int checkProgram(const Options& options);
[[nodiscard]] int measureProgram(const Options& options, const std::string& gamesFolder);
[[nodiscard]] int serveProgram(const Options& options);
[[nodiscard]] int findEscape(const Options& options);
[[nodiscard]] int findPattern(const Options& options);
[[nodiscard]] int writeRoutes(const Options& options);

}  // namespace nova::cli
