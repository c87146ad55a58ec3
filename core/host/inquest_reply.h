#pragma once

#include <string>

#include "debug/reading.h"
#include "host/host.h"

/// JSON about "Why did I die?". shell/machine/inquest.ts has its types.
namespace nova::host {

/// Adds the members that have something to say to a status.
void addInquestStatus(debug::Reading& status, const Host& host);

/// What an inquest that has answered has found.
[[nodiscard]] std::string findingsReply(const Inquest& inquest);

}  // namespace nova::host
