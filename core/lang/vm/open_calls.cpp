// A Runner keeps no call on the control stack. This puts them there when it stops.

#include "lang/inlining/inlined_code.h"
#include "lang/vm/vm.h"

namespace nova {

void Vm::recordCalls(std::span<const Instruction* const> calls) {
    for (const Instruction* call : calls)
        recordCall(static_cast<CodeIndex>(call - program_->code.data()));
}

void Vm::recordCallsOfInlined(std::span<const Instruction* const> calls, CodeIndex at) {
    const InlinedCode& inlined = *program_->inlined;
    for (const Instruction* call : calls) {
        const InlinedCode::Origin& origin =
            inlined.origins[static_cast<std::size_t>(call - inlined.code.data())];
        recordSite(origin.site);
        recordCall(origin.index);
    }
    recordSite(inlined.origins[at].site);
}

/// Does what an inlined call, and those around it, left undone.
void Vm::recordSite(std::uint32_t site) {
    if (site == 0) return;
    const auto& [call, outer, aliases] = program_->inlined->sites[site];
    recordSite(outer);
    recordCall(call);
    activeCalls_[program_->code[call].d] = 1;
    for (const auto [parameter, argument] : aliases) numbers_[parameter] = numbers_[argument];
}

void Vm::recordCall(CodeIndex call) {
    const std::uint32_t routine = program_->code[call].d;
    stack_.push_back({.kind = ControlEntry::Kind::Routine, .resume = call + 1, .owner = routine});
    if (program_->routines[routine].isFunction) ++activeFunctions_;
}

}  // namespace nova
