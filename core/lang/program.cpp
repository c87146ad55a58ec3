#include "lang/program.h"

namespace nova {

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
