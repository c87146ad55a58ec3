#include "lang/compiler/call_graph.h"

#include <numeric>

namespace nova {

void spreadEffects(Emitter& emitter, std::vector<Effects> effects) {
    std::vector<std::vector<Effects::RoutineCall>> callers(effects.size());
    for (std::uint32_t caller = 0; caller < effects.size(); ++caller) {
        for (const auto& [callee, at] : effects[caller].calls) {
            callers[callee].push_back({.routine = caller, .at = at});
        }
    }

    std::vector<std::uint32_t> pending(effects.size());
    std::iota(pending.begin(), pending.end(), 0U);
    while (!pending.empty()) {
        const std::uint32_t callee = pending.back();
        pending.pop_back();
        for (const auto& [caller, at] : callers[callee]) {
            const bool nowChanges = effects[callee].changesState && !effects[caller].changesState;
            const bool nowWaits = effects[callee].waitsAt && !effects[caller].waitsAt;
            if (nowChanges) effects[caller].changesState = true;
            if (nowWaits) effects[caller].waitsAt = at;
            if (nowChanges || nowWaits) pending.push_back(caller);
        }
    }

    for (std::size_t i = 0; i < effects.size(); ++i) {
        Routine& routine = emitter.program().routines[i];
        routine.changesState = effects[i].changesState;
        const std::optional<Location> waitsAt = effects[i].waitsAt;
        if (!routine.isFunction || !waitsAt) continue;
        emitter.beginDeclaration();
        emitter.fault({Error::Syntax,
                       "A FUNCTION may not wait, but this can reach a VSYNC, WAIT or "
                       "INPUT. Make " +
                           routine.name + " a SUB."},
                      *waitsAt);
    }
}

}  // namespace nova
