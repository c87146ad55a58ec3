#pragma once

#include <string>

#include "debug/reading.h"

namespace nova::cli {

/// What `nova lab` prints of a report (lab/report.h).
[[nodiscard]] std::string textOfReport(const debug::Reading& report);
/// The errors that ended its games, for standard error. Empty if there were none.
[[nodiscard]] std::string textOfErrors(const debug::Reading& report);

}  // namespace nova::cli
