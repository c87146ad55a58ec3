#pragma once

#include <string>

#include "debug/reading.h"
#include "host/host.h"

/// JSON about "Why did I die?". shell/machine/inquest.ts has its types.
namespace nova::host {

/// Adds `death`, `inquest` and `escapeTry` to a status, each only while there is one.
void addInquestStatus(debug::Reading& status, const Host& host);

/// What the search found. The inquest must be past its Searching stage.
[[nodiscard]] std::string findingsReply(const Inquest& inquest);

}  // namespace nova::host
