#include "debug/probes.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <variant>

#include "debug/footprint.h"
#include "lang/limits.h"
#include "lang/source/charset.h"

namespace nova::debug {
namespace {

using Presence = CompiledProbe::Presence;

// The effort of a reading, beyond that of its expressions.
constexpr std::int64_t kEffortOfProbe = 4;
constexpr std::int64_t kProbesSearchedForOne = 8;  // each finds its place among the others

bool isInside(const ProbePath& path, const ProbePath& outer) {
    if (path.size() <= outer.size()) return false;
    // Backward, because paths mostly differ at their ends.
    return std::equal(outer.rbegin(), outer.rend(), path.rend() - std::ssize(outer));
}

Reading& reach(Reading& root, std::span<const std::string> path) {
    Reading* node = &root;
    for (const std::string& name : path) node = &node->member(name);
    return *node;
}

Reading emptyReading(const Console& console) {
    Reading root;
    Reading& frame = root.member("frame");
    frame.kind = Reading::Kind::Number;
    frame.number = console.frame();
    for (const char* section : {"values", "actors", "timers", "counters"}) {
        root.member(section).kind = Reading::Kind::Object;
    }
    return root;
}

Reading readingOf(const CompiledProbe& probe, const Vm::Answer& answer) {
    if (const auto* text = std::get_if<std::string>(&answer)) return Reading::ofText(toUtf8(*text));
    const std::optional<double> number = numberIn(answer);
    if (!number) return {};
    if (probe.text.names.empty()) return Reading::ofNumber(*number);
    const std::string* name = probe.nameOf(*number);
    return name == nullptr || name->empty() ? Reading() : Reading::ofText(*name);
}

}  // namespace

void ProbeReader::prepare(const std::shared_ptr<const Program>& program) {
    if (program == program_ || program == compiled_.program) return;
    program_ = program;
    compiled_ = compileProbes(program, isWanted_);
    warnings_.clear();
    takenLines_.clear();
    for (const ProbeProblem& problem : compiled_.problems) warn(problem);
    lastingWarnings_ = warnings_.size();
    choose([this](const ProbePath& path) { return isWanted_ == nullptr || isWanted_(path); });
}

void ProbeReader::choose(const std::function<bool(const ProbePath& path)>& isChosen) {
    std::vector<const CompiledProbe*> named;
    for (const CompiledProbe& probe : compiled_.probes) {
        if (isChosen(probe.text.path)) named.push_back(&probe);
    }
    // A switch goes with what is under it, or an actor that is left out would come back.
    chosen_.clear();
    for (const CompiledProbe& probe : compiled_.probes) {
        const auto isUnderIt = [&](const CompiledProbe* inner) {
            return isInside(inner->text.path, probe.text.path);
        };
        const bool isNamed = std::ranges::binary_search(named, &probe);
        if (isNamed || (probe.isSwitch() && std::ranges::any_of(named, isUnderIt)))
            chosen_.push_back(&probe);
    }
}

Reading ProbeReader::read(const Console& console) {
    prepare(console.vm().program());
    effort_ = 0;
    if (chosen_.empty()) return emptyReading(console);
    if (copy_) {
        *copy_ = console;
    } else {
        copy_ = std::make_unique<Console>(console);
    }
    Reading root = readInPlace(*copy_);
    effort_ += effortOfCopying(console);
    return root;
}

Reading ProbeReader::readInPlace(Console& copy) {
    prepare(copy.vm().program());
    if (copy.vm().program() != compiled_.program) copy.adopt(compiled_.program);
    warnings_.resize(lastingWarnings_);
    hasWarnedOfAllowance_ = false;
    allowance_ = Allowance(Allowance::kReading);
    const std::int64_t count = std::ssize(compiled_.probes);
    effort_ = count * (kEffortOfProbe + (count / kProbesSearchedForOne));

    Reading root = emptyReading(copy);
    std::vector<const ProbePath*> switchedOff;
    for (const CompiledProbe* probe : chosen_) {
        const ProbePath& path = probe->text.path;
        const auto coversIt = [&](const ProbePath* off) { return isInside(path, *off); };
        if (std::ranges::any_of(switchedOff, coversIt)) continue;

        const Presence presence =
            probe->condition ? probe->presenceGiven(evaluate(copy, *probe, *probe->condition))
                             : Presence::Present;
        if (presence != Presence::Present && probe->isSwitch()) switchedOff.push_back(&path);
        Reading& parent = reach(root, std::span(path).first(path.size() - 1));
        if (presence == Presence::LeftOut) {
            parent.kind = Reading::Kind::Object;
        } else {
            parent.set(path.back(), presence == Presence::Null ? Reading() : valueOf(copy, *probe));
        }
    }
    return root;
}

Vm::Answer ProbeReader::evaluate(Console& copy, const CompiledProbe& probe, const Query& query) {
    if (allowance_.isSpent()) {
        warnOfAllowance(probe.text.at);
        return Fault(Error::OutOfMemory, "");
    }
    Vm::Answer answer = copy.evaluate(query);
    spend(copy.vm().queryEffort());
    // Before a program has set itself up, a probe may well have nothing to read.
    const Fault* fault = std::get_if<Fault>(&answer);
    if (fault != nullptr && fault->hint != kQueryIsEarly)
        warn({.hint = fault->hint, .at = probe.text.at});
    return answer;
}

Reading ProbeReader::valueOf(Console& copy, const CompiledProbe& probe) {
    if (probe.isSwitch()) return {.kind = Reading::Kind::Object};
    if (probe.text.array) return elementsOf(copy, probe);
    if (probe.values.size() == 1)
        return readingOf(probe, evaluate(copy, probe, probe.values.front()));
    Reading list{.kind = Reading::Kind::List};
    list.items.reserve(probe.values.size());
    for (const Query& query : probe.values)
        list.items.push_back(readingOf(probe, evaluate(copy, probe, query)));
    return list;
}

Reading ProbeReader::elementsOf(Console& copy, const CompiledProbe& probe) {
    const std::optional<double> first = numberIn(evaluate(copy, probe, probe.values.front()));
    const std::optional<double> last = numberIn(evaluate(copy, probe, probe.values.back()));
    if (!probe.array || !first || !last) return {};
    const std::optional<CompiledProbe::Range> range = probe.rangeBetween(*first, *last);
    if (!range) {
        warn({.hint = "A range must lie within its array, and have " +
                      std::to_string(CompiledProbe::kMostElements) + " elements at most.",
              .at = probe.text.at});
        return {};
    }
    Reading list{.kind = Reading::Kind::List};
    list.items.reserve(range->count);
    for (std::uint32_t i = 0; i < range->count; ++i) {
        list.items.push_back(readingOf(probe, probe.elementAt(copy.vm(), range->start + i)));
        spend(kEffortOfProbe + std::ssize(list.items.back().text));
    }
    return list;
}

void ProbeReader::spend(std::int64_t effort) {
    allowance_.spend(effort);
    effort_ += effort;
}

std::vector<Diagnostic> ProbeReader::takeWarnings() {
    std::vector<Diagnostic> news;
    for (const Diagnostic& warning : warnings_) {
        if (takenLines_.emplace(warning.file, warning.line).second) news.push_back(warning);
    }
    return news;
}

void ProbeReader::warnOfAllowance(Location at) {
    if (std::exchange(hasWarnedOfAllowance_, true)) return;
    warnings_.push_back(program_->files[at.file].diagnose(
        Severity::Warning, at, "The probes take too long",
        "Those before this one have used up the frame's budget for probes, so it and the rest "
        "are null. Make them quicker, or have fewer."));
}

void ProbeReader::warn(const ProbeProblem& problem) {
    const SourceFile& file = program_->files[problem.at.file];
    const auto isOnLine = [&](const Diagnostic& known) {
        return known.line == problem.at.line && known.file == file.name();
    };
    if (warnings_.size() == limits::kDiagnostics || std::ranges::any_of(warnings_, isOnLine))
        return;
    warnings_.push_back(
        file.diagnose(Severity::Warning, problem.at, "This probe cannot be read", problem.hint));
}

}  // namespace nova::debug
