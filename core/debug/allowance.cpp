#include "debug/allowance.h"

namespace nova::debug {

bool Allowance::runFrame(Console& console) {
    constexpr std::int32_t kStatementsAtOnce = 30'000;  // the VM slows down near a break
    constexpr std::int32_t kEffortOfDevices = 1000;     // such as finding the frame's collisions
    constexpr std::int32_t kEffortOfWrite = 40;         // each can show a sprite once more
    const auto writes = static_cast<std::int64_t>(console.video().copper().running().size());
    spend(kEffortOfDevices + (writes * kEffortOfWrite));
    do {
        const std::int32_t before = console.vm().effort();
        console.runFor(kStatementsAtOnce);
        spend(console.vm().effort() - before);
    } while (console.vm().canRun() && !isSpent());
    return !console.vm().canRun();
}

}  // namespace nova::debug
