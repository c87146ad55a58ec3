#pragma once

#include "lang/command.h"

/// The commands that need no device.
namespace nova {

[[nodiscard]] CommandGroup numberFunctions();
[[nodiscard]] CommandGroup stringFunctions();
[[nodiscard]] CommandGroup printerCommands();
[[nodiscard]] CommandGroup dataCommands();

}  // namespace nova
