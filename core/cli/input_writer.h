#pragma once

#include <cstdint>
#include <string>

#include "console/input_log.h"
#include "console/storage.h"

namespace nova::cli {

/// The lines of an input file that plays these inputs. Buttons that were held on a keyboard become
/// a gamepad's.
[[nodiscard]] std::string writeInputLines(const InputLog& inputs, std::uint32_t lastFrame);

/// The lines that give a console, as it is switched on, what this storage holds.
[[nodiscard]] std::string writeStoreLines(const Storage& storage);

}  // namespace nova::cli
