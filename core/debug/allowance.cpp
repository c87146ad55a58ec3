#include "debug/allowance.h"

namespace nova::debug {

bool Allowance::runFrame(Console& console) {
    constexpr std::int32_t kStatementsAtOnce = 30'000;  // the VM slows down near a break
    constexpr std::int32_t kEffortOfDevices = 1000;     // such as finding the frame's collisions
    spend(kEffortOfDevices);
    do {
        const std::int32_t before = console.vm().effort();
        console.runFor(kStatementsAtOnce);
        spend(console.vm().effort() - before);
    } while (console.vm().canRun() && !isSpent());
    return !console.vm().canRun();
}

}  // namespace nova::debug
