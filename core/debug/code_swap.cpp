#include "debug/code_swap.h"

#include <algorithm>
#include <utility>

#include "debug/reload.h"
#include "debug/retune.h"
#include "lang/extension.h"
#include "lang/swap/swap.h"

namespace nova::debug {
namespace {

void runSettings(Console& console, swap::Swap& swap) {
    if (swap.settings.empty()) return;
    const auto extended = std::make_shared<Program>(*console.vm().program());
    std::vector<Query> queries;
    queries.reserve(swap.settings.size());
    for (const swap::Setting& setting : swap.settings)
        queries.push_back(appendEdit(*extended, setting.statement, setting.routine));
    console.adopt(extended);
    for (std::size_t i = 0; i < queries.size(); ++i) {
        if (std::holds_alternative<Fault>(console.evaluate(queries[i])))
            swap.notes.push_back(swap.settings[i].otherwise);
    }
}

}  // namespace

bool isUnderWay(const Console& console) {
    return console.status() == Console::Status::Running ||
           console.status() == Console::Status::AwaitingLine;
}

SwapReport swapCode(Console& console, const std::shared_ptr<const Program>& program) {
    if (!isUnderWay(console)) return {.refusal = "The program is not running."};
    swap::Swap swap = swap::swapProgram(console.vm(), program);
    if (!swap.vm) return {.refusal = std::move(swap.refusal)};
    const std::shared_ptr<const Program> before = console.vm().program();
    console.replaceVm(std::move(*swap.vm));
    runSettings(console, swap);
    reloadArt(console, *before, swap.notes);
    retuneInstruments(console, *before, swap.notes);

    SwapReport report;
    for (const auto& [at, text] : swap.notes) {
        Diagnostic note = program->files[at.file].diagnose(Severity::Warning, at, text, "");
        const auto saysTheSame = [&note](const Diagnostic& other) {
            return other.file == note.file && other.message == note.message;
        };
        if (std::ranges::none_of(report.notes, saysTheSame))
            report.notes.push_back(std::move(note));
    }
    return report;
}

}  // namespace nova::debug
