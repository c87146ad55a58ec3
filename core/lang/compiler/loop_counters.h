#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "lang/compiler/emitter.h"

namespace nova {

/// Keeps a routine's FOR on a global from wrecking a caller's loop on the same one. The routine
/// still counts with the global, which those that it calls may read. But if such a loop can reach
/// it, it puts the global back when it returns.
class LoopCounters {
public:
    /// A loop that counts with the global of this key makes these calls.
    void noteLoop(const std::string& key, std::span<const Effects::RoutineCall> calls);
    /// The routine being compiled has a FOR on a global.
    void noteFor(Emitter& emitter, const Symbol& global, std::uint32_t routine);

    /// Once all routines are compiled, with the effects of each.
    void protect(Program& program, std::span<const Effects> effects) const;

private:
    struct Counter {
        const Symbol* global = nullptr;
        std::vector<std::uint32_t> calledInLoops;
        std::map<std::uint32_t, Register> copies;  // room for one, in each routine with a FOR
    };

    std::map<std::string, Counter> counters_;  // by key
};

}  // namespace nova
