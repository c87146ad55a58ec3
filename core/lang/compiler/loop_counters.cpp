#include "lang/compiler/loop_counters.h"

#include "lang/text.h"

namespace nova {
namespace {

std::vector<bool> reachableFrom(std::vector<std::uint32_t> routines,
                                std::span<const Effects> effects) {
    std::vector<bool> isReached(effects.size());
    while (!routines.empty()) {
        const std::uint32_t routine = routines.back();
        routines.pop_back();
        if (isReached[routine]) continue;
        isReached[routine] = true;
        for (const Effects::RoutineCall& call : effects[routine].calls)
            routines.push_back(call.routine);
    }
    return isReached;
}

}  // namespace

void LoopCounters::noteLoop(const std::string& key, std::span<const Effects::RoutineCall> calls) {
    std::vector<std::uint32_t>& called = counters_[key].calledInLoops;
    for (const Effects::RoutineCall& call : calls) called.push_back(call.routine);
}

void LoopCounters::noteFor(Emitter& emitter, const Symbol& global, std::uint32_t routine) {
    Counter& counter = counters_[upperCased(global.name)];
    counter.global = &global;
    const auto [copy, isNew] = counter.copies.try_emplace(routine);
    if (isNew) copy->second = emitter.allocate(emitter.program().types[global.type].size).numbers;
}

void LoopCounters::protect(Program& program, std::span<const Effects> effects) const {
    for (const auto& [key, counter] : counters_) {
        if (counter.copies.empty() || counter.calledInLoops.empty()) continue;
        const Symbol& global = *counter.global;
        const std::vector<bool> isReached = reachableFrom(counter.calledInLoops, effects);
        for (const auto& [index, copy] : counter.copies) {
            if (!isReached[index]) continue;
            Routine& routine = program.routines[index];
            // As a local, the copy is saved and shown like any other.
            routine.locals["OUTER " + key] = {.name = "the caller's " + global.name,
                                              .type = global.type,
                                              .address = {.numbers = copy},
                                              .at = global.at};
            for (Register i = 0; i < program.types[global.type].size.numbers; ++i)
                routine.borrowed.push_back(
                    {.global = global.address.numbers + i, .copy = copy + i});
            routine.isUnusual = true;
        }
    }
}

}  // namespace nova
