#include "lang/vm/blame.h"

#include <algorithm>
#include <string>

#include "lang/text.h"
#include "lang/vm/vm.h"

namespace nova {

std::optional<Location> placeBlamedBy(const Command& command, const Call& call, const Vm& vm) {
    if (command.name != kBlameCommand) return std::nullopt;
    const Program& program = *vm.program();
    const std::string name = upperCased(call.string(0));
    const auto routine = std::ranges::find_if(
        program.routines, [&](const Routine& each) { return upperCased(each.name) == name; });
    if (routine == program.routines.end()) return std::nullopt;

    Location at = routine->at;
    for (const ControlEntry& entry : vm.stack()) {
        if (entry.kind != ControlEntry::Kind::Routine) continue;
        const Location caller = program.places[entry.resume - 1];
        if (caller.file == routine->at.file) at = caller;
    }
    return at;
}

}  // namespace nova
