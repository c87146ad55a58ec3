#include "debug/probes.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>

#include "debug/footprint.h"
#include "lang/extension.h"
#include "lang/limits.h"
#include "lang/source/charset.h"
#include "lang/text.h"

namespace nova::debug {
namespace {

using Path = std::vector<std::string>;

// The effort of a reading, beyond that of its expressions.
constexpr std::int64_t kEffortOfProbe = 4;
constexpr std::int64_t kProbesSearchedForOne = 8;  // each finds its place among the others
constexpr std::size_t kBytesCopiedForOne = 512;

constexpr int kMostElements = 4096;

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

/// Null unless it is a global array with one dimension, of numbers or strings.
const Symbol* findList(const Program& program, const std::string& name) {
    const auto found = program.globals.find(upperCased(name));
    if (found == program.globals.end() || found->second.kind != Symbol::Kind::Variable)
        return nullptr;
    const Type& type = program.types[found->second.type];
    return type.dimensions.size() == 1 && isScalar(type.element) ? &found->second : nullptr;
}

Reading numberAs(const std::vector<std::string>& names, double number) {
    if (names.empty()) return Reading::ofNumber(number);
    if (number < 0 || number >= static_cast<double>(names.size())) return {};
    const std::string& name = names[static_cast<std::size_t>(number)];
    return name.empty() ? Reading() : Reading::ofText(name);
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
        if (isWanted_ != nullptr && !isWanted_(text.path) && !text.expressions.empty()) continue;
        Probe& probe = probes_.emplace_back(Probe{.text = std::move(text)});
        const auto compile = [&](const std::string& expression) {
            Query query = appendQuery(*extended, expression);
            if (query.problem) problems.push_back({.hint = *query.problem, .at = probe.text.at});
            return query;
        };
        for (const std::string& value : probe.text.expressions)
            probe.values.push_back(compile(value));
        if (probe.text.condition) probe.condition = compile(*probe.text.condition);
        if (probe.text.array && findList(*program, *probe.text.array) == nullptr) {
            problems.push_back({.hint = "A range needs a structured program's global array of "
                                        "numbers or strings, with one dimension.",
                                .at = probe.text.at});
        }
    }
    extended_ = std::move(extended);
    for (const ProbeProblem& problem : problems) warn(problem);
    lastingWarnings_ = warnings_.size();
    if (isWanted_ != nullptr) choose(isWanted_);
}

void ProbeReader::choose(const std::function<bool(const Path& path)>& isChosen) {
    for (Probe& probe : probes_) probe.isChosen = isChosen(probe.text.path);
    // A switch goes with what is under it, or an actor that is left out would come back.
    for (Probe& outer : probes_) {
        if (outer.isChosen || !outer.values.empty()) continue;
        outer.isChosen = std::ranges::any_of(probes_, [&](const Probe& inner) {
            return inner.isChosen && isInside(inner.text.path, outer.text.path);
        });
    }
}

Reading ProbeReader::read(const Console& console) {
    prepare(console.vm().program());
    effort_ = 0;
    if (std::ranges::none_of(probes_, &Probe::isChosen)) return emptyReading(console);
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
        if (!probe.isChosen) continue;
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
        } else if (probe.text.array) {
            value = elementsOf(copy, probe);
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
    return number ? numberAs(probe.text.names, *number) : Reading();
}

Reading ProbeReader::elementsOf(Console& copy, const Probe& probe) {
    const Symbol* array = findList(*program_, probe.text.array.value_or(""));
    const std::optional<double> first = numberIn(evaluate(copy, probe, probe.values.front()));
    const std::optional<double> last = numberIn(evaluate(copy, probe, probe.values.back()));
    if (array == nullptr || !first || !last) return {};
    Reading list{.kind = Reading::Kind::List};
    if (*last < *first) return list;

    const Type& type = program_->types[array->type];
    const Bounds bounds = type.dimensions.front();
    const double start = std::floor(*first) - bounds.lowest;
    const double end = std::floor(*last) - bounds.lowest + 1;
    if (start < 0 || end > bounds.count || end - start > kMostElements) {
        warn({.hint = "A range must lie within its array, and have " +
                      std::to_string(kMostElements) + " elements at most.",
              .at = probe.text.at});
        return {};
    }
    const Vm& vm = copy.vm();
    for (auto index = static_cast<std::uint32_t>(start); index < end; ++index) {
        const Cells at = array->address + (program_->types[type.element].size * index);
        list.items.push_back(
            type.element == kStringType
                ? Reading::ofText(toUtf8(vm.strings()[at.strings]))
                : numberAs(probe.text.names,
                           numberAt(&vm.numbers()[at.numbers], type.element) + 0.0));
        const auto effort = kEffortOfProbe + std::ssize(list.items.back().text);
        allowance_.spend(effort);
        effort_ += effort;
    }
    return list;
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
