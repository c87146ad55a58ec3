#include "lang/compiler/lost_assignments.h"

#include <algorithm>
#include <vector>

namespace nova {

void warnOfLostAssignment(Emitter& emitter, const Symbol& parameter,
                          std::span<const StatementRange> loops) {
    std::vector<std::size_t> reads;
    std::vector<std::size_t> writes;
    Location lastWriteAt;
    for (const Effects::Use& use : emitter.effects().uses) {
        if (use.type != parameter.type ||
            use.address.of(use.type) != parameter.address.of(use.type))
            continue;
        (use.isWrite ? writes : reads).push_back(use.statement);
        if (use.isWrite) lastWriteAt = use.at;
    }
    if (writes.empty()) return;

    // In a loop, what stands above comes after too.
    std::size_t from = writes.back();
    for (const auto [first, last] : loops) {
        if (first <= from && from <= last) from = first;
    }
    const auto isReadLater = [&](std::size_t read) {
        return read >= from && !std::ranges::binary_search(writes, read);  // not as in n = n - 1
    };
    if (std::ranges::any_of(reads, isReadLater)) return;
    emitter.warn(parameter.name + " is changed and never read again",
                 "A parameter is a copy. To change the caller's variable, declare it BYREF " +
                     parameter.name + ".",
                 lastWriteAt);
}

}  // namespace nova
