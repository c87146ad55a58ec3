#pragma once

#include "console/transfer.h"
#include "lang/vm/call.h"

namespace nova {

/// Stops the program with the reason, if a transfer has failed.
void failIfRefused(Call& call, const TransferResult& result);

}  // namespace nova
