#include "lang/program.h"

#include <algorithm>

namespace nova {

bool Program::uses(std::string_view commandName) const {
    return std::ranges::any_of(commandsUsed,
                               [&](const Command* used) { return used->name == commandName; });
}

Diagnostic Program::diagnose(const Fault& fault, Location at,
                             std::optional<std::uint32_t> line) const {
    return files[at.file].diagnose(Severity::Error, at, fault.message() + inLine(at, line),
                                   fault.hint);
}

std::string Program::inLine(Location at, std::optional<std::uint32_t> line) const {
    if (!line) return {};
    const std::string ofFile = at.file == 0 ? "" : " of " + files[at.file].name();
    return " in line " + std::to_string(*line) + ofFile;
}

}  // namespace nova
