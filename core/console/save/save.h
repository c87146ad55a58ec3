#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "console/console.h"
#include "console/save/container.h"

/// A console, written out. Every later release reads the format in docs/console/save-format.md.
namespace nova::save {

/// The console must be between two frames.
[[nodiscard]] std::string writeSave(const Console& console);
[[nodiscard]] Loaded<Console> readSave(std::string_view bytes);

/// The same for any two consoles in the same state, on any platform.
[[nodiscard]] std::uint32_t stateChecksum(const Console& console);

// A replay starts with the same blocks.
void writeConsole(const Console& console, Container& container);
[[nodiscard]] Loaded<Console> readConsole(Container& container, FileKind kind);

}  // namespace nova::save
