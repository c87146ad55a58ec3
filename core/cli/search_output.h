#pragma once

#include <string>
#include <vector>

#include "cli/options.h"
#include "cli/output.h"
#include "lang/program.h"

namespace nova::cli {

/// Complains, and gives true, if --out is one of the program's files, or one of `inputs`.
[[nodiscard]] bool wouldWriteOver(const Options& options, const Program& program,
                                  std::vector<std::string> inputs);

/// Writes the whole of an open file, and then `summary` to standard output. Gives the exit code.
[[nodiscard]] int writeResult(Output& file, const std::string& text, const std::string& summary);

}  // namespace nova::cli
