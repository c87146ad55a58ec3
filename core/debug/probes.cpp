#include "debug/probes.h"

#include <algorithm>
#include <iterator>
#include <span>

#include "debug/footprint.h"
#include "lang/extension.h"
#include "lang/limits.h"
#include "lang/source/charset.h"

namespace nova::debug {
namespace {

using Path = std::vector<std::string>;

// The effort of a reading, beyond that of its expressions.
constexpr std::int64_t kEffortOfProbe = 4;
constexpr std::int64_t kProbesSearchedForOne = 8;  // each finds its place among the others
constexpr std::size_t kBytesCopiedForOne = 512;

bool isInside(const Path& path, const Path& outer) {
    return path.size() > outer.size() && std::equal(outer.begin(), outer.end(), path.begin());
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

}  // namespace

void ProbeReader::prepare(const std::shared_ptr<const Program>& program) {
    if (program == program_ || program == extended_) return;
    program_ = extended_ = program;
    probes_.clear();
    warnings_.clear();
    takenLines_.clear();
    lastingWarnings_ = 0;
    if (program->annotations.empty()) return;

    auto extended = std::make_shared<Program>(*program);
    std::vector<ProbeProblem> problems;
    for (ProbeText& text : parseProbes(program->annotations, problems)) {
        if (isWanted_ != nullptr && !isWanted_(text.path)) continue;
        Probe& probe = probes_.emplace_back(Probe{.text = std::move(text)});
        const auto compile = [&](const std::string& expression) {
            Query query = appendQuery(*extended, expression);
            if (query.problem) problems.push_back({.hint = *query.problem, .at = probe.text.at});
            return query;
        };
        for (const std::string& value : probe.text.expressions)
            probe.values.push_back(compile(value));
        if (probe.text.condition) probe.condition = compile(*probe.text.condition);
    }
    extended_ = std::move(extended);
    for (const ProbeProblem& problem : problems) warn(problem);
    lastingWarnings_ = warnings_.size();
}

Reading ProbeReader::read(const Console& console) {
    prepare(console.vm().program());
    effort_ = 0;
    if (probes_.empty()) return emptyReading(console);
    if (copy_) {
        *copy_ = console;
    } else {
        copy_ = std::make_unique<Console>(console);
    }
    Reading root = readInPlace(*copy_);
    effort_ += static_cast<std::int64_t>(bytesOf(console) / kBytesCopiedForOne);
    return root;
}

Reading ProbeReader::readInPlace(Console& copy) {
    prepare(copy.vm().program());
    copy.adopt(extended_);
    warnings_.resize(lastingWarnings_);
    hasWarnedOfAllowance_ = false;
    allowance_ = Allowance(Allowance::kReading);
    effort_ =
        std::ssize(probes_) * (kEffortOfProbe + (std::ssize(probes_) / kProbesSearchedForOne));
    Reading root = emptyReading(copy);
    std::vector<const Path*> switchedOff;
    for (const Probe& probe : probes_) {
        const Path& path = probe.text.path;
        if (std::ranges::any_of(switchedOff,
                                [&](const Path* off) { return isInside(path, *off); })) {
            continue;
        }
        Reading value{.kind = probe.values.empty() ? Reading::Kind::Object : Reading::Kind::List};
        const Vm::Answer answer = probe.condition ? evaluate(copy, probe, *probe.condition) : -1.0F;
        const std::optional<double> condition = numberIn(answer);
        if (!condition || *condition == 0) {
            if (probe.values.empty()) switchedOff.push_back(&path);
            if (condition && !probe.text.isNullOtherwise) {
                reach(root, std::span(path).first(path.size() - 1)).kind = Reading::Kind::Object;
                continue;
            }
            value = {};
        } else if (probe.values.size() == 1) {
            value = valueOf(copy, probe, probe.values.front());
        } else {
            for (const Query& query : probe.values)
                value.items.push_back(valueOf(copy, probe, query));
        }
        value.name = path.back();
        reach(root, path) = std::move(value);
    }
    return root;
}

Vm::Answer ProbeReader::evaluate(Console& copy, const Probe& probe, const Query& query) {
    if (allowance_.isSpent()) {
        warnOfAllowance(probe.text.at);
        return Fault(Error::OutOfMemory, "");
    }
    Vm::Answer answer = copy.evaluate(query);
    allowance_.spend(copy.vm().queryEffort());
    effort_ += copy.vm().queryEffort();
    // Before a program has set itself up, a probe may well have nothing to read.
    const Fault* fault = std::get_if<Fault>(&answer);
    if (fault != nullptr && fault->hint != kQueryIsEarly)
        warn({.hint = fault->hint, .at = probe.text.at});
    return answer;
}

Reading ProbeReader::valueOf(Console& copy, const Probe& probe, const Query& query) {
    const Vm::Answer answer = evaluate(copy, probe, query);
    if (const auto* text = std::get_if<std::string>(&answer)) return Reading::ofText(toUtf8(*text));
    const std::optional<double> number = numberIn(answer);
    if (!number) return {};
    const std::vector<std::string>& names = probe.text.names;
    if (names.empty()) return Reading::ofNumber(*number);
    if (*number < 0 || *number >= static_cast<double>(names.size())) return {};
    const std::string& name = names[static_cast<std::size_t>(*number)];
    return name.empty() ? Reading() : Reading::ofText(name);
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
