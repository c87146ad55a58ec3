#include "debug/breakpoints.h"

#include <iterator>
#include <memory>

#include "debug/inspection.h"
#include "lang/swap/comparison.h"

namespace nova::debug {
namespace {

constexpr std::int64_t kEntriesCountedForOne = 64;  // the effort of finding the depth of calls

bool isTrue(const Vm::Answer& answer) {
    return numberIn(answer).value_or(0) != 0;
}

bool differ(const Vm::Answer& a, const Vm::Answer& b) {
    if (a.index() != b.index()) return false;
    if (numberIn(a)) return numberIn(a) != numberIn(b);
    const auto* text = std::get_if<std::string>(&a);
    return text != nullptr && *text != *std::get_if<std::string>(&b);
}

/// Why the watch stops the program, if it does.
std::optional<std::string> reasonFor(const Watch& watch, const Vm::Answer& before,
                                     const Vm::Answer& now) {
    if (watch.trigger == Watch::Trigger::Changes && differ(before, now)) {
        return watch.expression + " changed from " + describe(before) + " to " + describe(now);
    }
    if (watch.trigger == Watch::Trigger::TurnsTrue && isTrue(now) && !isTrue(before)) {
        return watch.expression + " turned true";
    }
    return std::nullopt;
}

}  // namespace

void Breakpoints::toggleLine(const Program& program, std::uint32_t file, std::uint32_t line) {
    std::optional<std::uint32_t> nearest;
    for (const StatementInfo& statement : program.statements) {
        const Location at = statement.at;
        if (at.file == file && at.line >= line && (!nearest || at.line < *nearest))
            nearest = at.line;
    }
    if (nearest && lines_.erase({file, *nearest}) == 0) lines_.emplace(file, *nearest);
}

void Breakpoints::follow(const Program& before, const Program& after) {
    if (lines_.empty()) return;
    const swap::Comparison comparison(before, after);
    auto old = std::exchange(lines_, {});
    for (swap::StatementIndex i = 0; i < before.statements.size(); ++i) {
        const Location at = before.statements[i].at;
        const std::optional<swap::StatementIndex> heir = comparison.heirOf(i);
        if (heir && old.erase({at.file, at.line}) > 0)
            lines_.emplace(after.statements[*heir].at.file, after.statements[*heir].at.line);
    }
}

/// Only a line's first statement counts, so that one pass stops once.
bool Breakpoints::isAtBreakpoint(const Vm& vm) const {
    const StatementInfo& statement = vm.statement();
    if (!isOnLine(statement.at.file, statement.at.line)) return false;
    const Location previous = vm.statementOf(statement.start - 1).at;
    return previous.file != statement.at.file || previous.line != statement.at.line;
}

std::optional<Breakpoints::Stop> Breakpoints::findStop(const Console& console, bool isResuming,
                                                       std::optional<std::size_t> stepDepth,
                                                       Allowance& allowance) {
    std::vector<Watch> armed = watches_;
    std::erase_if(armed, [](const Watch& watch) { return watch.trigger == Watch::Trigger::None; });
    if (lines_.empty() && armed.empty() && !stepDepth) return std::nullopt;

    const auto scout = std::make_unique<Console>(console);
    std::vector<Vm::Answer> values = reader_.read(armed, *scout);
    for (std::size_t count = 0; scout->vm().canRun(); ++count) {
        if (count > 0 || !isResuming) {
            if (stepDepth && callDepth(scout->vm()) <= *stepDepth) return Stop{count, ""};
            if (isAtBreakpoint(scout->vm())) return Stop{count, "Breakpoint"};
        }
        if (count > 0 && allowance.isSpent())
            return Stop{.statements = count, .isOnlyForNow = true};
        const std::int64_t before = scout->vm().effort();
        scout->runStatement();
        // Twice, since the real console will run it too.
        allowance.spend(2 * (scout->vm().effort() - before));
        if (stepDepth) allowance.spend(std::ssize(scout->vm().stack()) / kEntriesCountedForOne);
        if (armed.empty()) continue;
        std::vector<Vm::Answer> now = reader_.read(armed, *scout);
        allowance.spend(reader_.effort());
        for (std::size_t i = 0; i < armed.size(); ++i) {
            if (auto reason = reasonFor(armed[i], values[i], now[i]))
                return Stop{count + 1, *reason};
            // A local keeps its last value while another routine runs.
            if (!std::holds_alternative<Fault>(now[i])) values[i] = std::move(now[i]);
        }
    }
    return std::nullopt;
}

}  // namespace nova::debug
