#pragma once

#include "lang/command.h"

/// The tables that bind BASIC's commands to the devices.
namespace nova {

[[nodiscard]] CommandGroup systemCommands();
[[nodiscard]] CommandGroup pointerCommands();
[[nodiscard]] CommandGroup textCommands();
[[nodiscard]] CommandGroup drawingCommands();
[[nodiscard]] CommandGroup spriteCommands();
[[nodiscard]] CommandGroup tileCommands();
[[nodiscard]] CommandGroup copperCommands();
[[nodiscard]] CommandGroup soundCommands();
[[nodiscard]] CommandGroup memoryCommands();
[[nodiscard]] CommandGroup transferCommands();
[[nodiscard]] CommandGroup xramCommands();

}  // namespace nova
