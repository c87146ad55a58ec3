#include "debug/watches.h"

#include "debug/allowance.h"
#include "debug/inspection.h"
#include "lang/extension.h"

namespace nova::debug {

std::vector<Vm::Answer> WatchReader::read(const std::vector<Watch>& watches, Console& copy) {
    constexpr std::int32_t kEffortOfWatch = 2;  // beyond that of its expression
    const std::shared_ptr<const Program>& running = copy.vm().program();
    if (running != program_ && running != extended_) {
        program_ = extended_ = running;
        queries_.clear();
    }
    const std::optional<std::uint32_t> routine = currentRoutine(copy.vm());
    std::vector<Vm::Answer> answers;
    answers.reserve(watches.size());
    effort_ = 0;
    for (const Watch& watch : watches) {
        if (effort_ >= Allowance::kReading) {
            answers.emplace_back(
                Fault(Error::OutOfMemory, "The watches before this one take too long."));
            continue;
        }
        if (!queries_.contains({watch.expression, routine})) {
            // For every routine at once, as each extension copies the program.
            auto extended = std::make_shared<Program>(*extended_);
            queries_[{watch.expression, std::nullopt}] = appendQuery(*extended, watch.expression);
            for (std::uint32_t i = 0; i < extended->routines.size(); ++i) {
                queries_[{watch.expression, i}] = appendQuery(*extended, watch.expression, i);
            }
            extended_ = std::move(extended);
        }
        if (running != extended_) copy.adopt(extended_);
        answers.push_back(copy.evaluate(queries_[{watch.expression, routine}]));
        effort_ += kEffortOfWatch + copy.vm().queryEffort();
    }
    return answers;
}

}  // namespace nova::debug
