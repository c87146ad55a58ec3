#include "debug/trouble.h"

#include <algorithm>
#include <cctype>
#include <string_view>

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
        const StatementInfo& statement = vm.statement();
        trouble_ = {
            vm.program()->files[statement.at.file].diagnose(
                Severity::Warning, statement.at,
                "No VSYNC for a second" + vm.program()->inLine(statement.at, statement.line),
                "The program may be in an endless loop."),
            console.frame() - busyFrames_ - (followsHeavyFrame_ ? 1 : 0)};
    }
}

void TroubleWatch::cutAfter(std::uint32_t frame) {
    if (!trouble_ || frame <= trouble_->lastGoodFrame) *this = {};
}

}  // namespace nova::debug
