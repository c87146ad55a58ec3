#pragma once

#include <optional>
#include <string_view>

#include "lang/command.h"
#include "lang/source/source.h"

namespace nova {

class Vm;

/// The command with which a library reports a fault in the code that uses it.
inline constexpr std::string_view kBlameCommand = "BLAME";

/// Where a failed command's fault belongs, if it is a BLAME that names a routine of the program.
[[nodiscard]] std::optional<Location> placeBlamedBy(const Command& command, const Call& call,
                                                    const Vm& vm);

}  // namespace nova
