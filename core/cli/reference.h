#pragma once

#include <string>

#include "lang/command.h"

namespace nova::cli {

/// The text of docs/make/commands.md.
[[nodiscard]] std::string referencePage(const Vocabulary& vocabulary);

}  // namespace nova::cli
