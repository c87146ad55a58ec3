#include "debug/trouble.h"

#include <algorithm>
#include <cctype>
#include <limits>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "debug/allowance.h"
#include "debug/inspection.h"
#include "lang/limits.h"

namespace nova::debug {
namespace {

/// A program with no VSYNC at all, such as one timed by delay loops, is meant to be busy.
bool mentionsVsync(const Program& program) {
    const auto capital = [](unsigned char letter) { return std::toupper(letter); };
    return std::ranges::any_of(program.files, [&](const SourceFile& file) {
        return !std::ranges::search(file.text(), std::string_view("VSYNC"), {}, capital).empty();
    });
}

/// The statement that turns the outermost of the loops that a busy console is in. The budget runs
/// out anywhere, often in a routine that the loop calls, so this follows a copy for a while.
StatementInfo loopOf(const Console& console) {
    constexpr std::int32_t kEffortOfStep = 5;
    const auto copy = std::make_unique<Console>(console);
    const Vm& vm = copy->vm();
    StatementInfo found = vm.statement();
    std::size_t foundDepth = std::numeric_limits<std::size_t>::max();
    CodeIndex foundTop = 0;
    std::vector<StatementInfo> reached(callDepth(vm) + 1);  // at each depth of calls

    copy->beginFrame({});
    for (Allowance allowance(Allowance::kTick); !allowance.isSpent() && vm.canRun();) {
        const std::size_t depth = callDepth(vm);
        const StatementInfo& statement = vm.statement();
        const bool wasHere = depth < reached.size() && reached[depth].at.line != 0;
        reached.resize(depth + 1);
        const StatementInfo last = std::exchange(reached[depth], statement);
        const bool hasTurned = wasHere && statement.start <= last.start;
        const bool isOuter =
            depth < foundDepth ||
            (depth == foundDepth && statement.start <= foundTop && last.start >= found.start);
        if (hasTurned && isOuter) {
            found = last;
            foundDepth = depth;
            foundTop = statement.start;
        }
        const std::int32_t before = vm.effort();
        copy->runStatement();
        allowance.spend(vm.effort() - before + kEffortOfStep + std::ssize(reached));
    }
    return found;
}

}  // namespace

void TroubleWatch::observe(const Console& console) {
    const Vm& vm = console.vm();
    const bool isBusy = vm.state() == Vm::State::Running && vm.spent() >= limits::kFrameBudget;
    busyFrames_ = isBusy ? busyFrames_ + 1 : 0;
    if (!isBusy) followsHeavyFrame_ = vm.spent() > limits::kFrameBudget / 2;
    if (const std::optional<Diagnostic>& fault = console.fault()) {
        if (!trouble_ || trouble_->diagnostic.severity != Severity::Error)
            trouble_ = {*fault, console.frame() - 1};
    } else if (busyFrames_ < kPatience) {
        trouble_.reset();
    } else if (!trouble_ && busyFrames_ == kPatience && mentionsVsync(*vm.program())) {
        const StatementInfo statement = loopOf(console);
        trouble_ = {
            vm.program()->files[statement.at.file].diagnose(
                Severity::Warning, statement.at,
                "No VSYNC for a second" + vm.program()->inLine(statement.at, statement.line),
                "This loop may be endless. Put a VSYNC in it, or give it a way out."),
            console.frame() - busyFrames_ - (followsHeavyFrame_ ? 1 : 0)};
    }
}

void TroubleWatch::cutAfter(std::uint32_t frame) {
    if (!trouble_ || frame <= trouble_->lastGoodFrame) *this = {};
}

}  // namespace nova::debug
