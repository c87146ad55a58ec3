#include "debug/compiled_probes.h"

#include <cmath>
#include <cstddef>
#include <utility>

#include "lang/extension.h"
#include "lang/text.h"

namespace nova::debug {
namespace {

/// Nothing unless it is a global array with one dimension, of numbers or strings.
std::optional<CompiledProbe::ArrayPlace> findArray(const Program& program,
                                                   const std::string& name) {
    const auto found = program.globals.find(upperCased(name));
    if (found == program.globals.end() || found->second.kind != Symbol::Kind::Variable)
        return std::nullopt;
    const Type& type = program.types[found->second.type];
    if (type.dimensions.size() != 1 || !isScalar(type.element)) return std::nullopt;
    return CompiledProbe::ArrayPlace{.address = found->second.address,
                                     .stride = program.types[type.element].size,
                                     .elementType = type.element,
                                     .bounds = type.dimensions.front()};
}

CompiledProbe compileProbe(ProbeText text, Program& program, std::vector<ProbeProblem>& problems) {
    CompiledProbe probe{.text = std::move(text)};
    const auto compile = [&](const std::string& expression) {
        Query query = appendQuery(program, expression);
        if (query.problem) problems.push_back({.hint = *query.problem, .at = probe.text.at});
        return query;
    };
    for (const std::string& value : probe.text.expressions) probe.values.push_back(compile(value));
    if (probe.text.condition) probe.condition = compile(*probe.text.condition);
    if (probe.text.array) probe.array = findArray(program, *probe.text.array);
    if (probe.text.array && !probe.array) {
        problems.push_back({.hint = "A range needs a structured program's global array of "
                                    "numbers or strings, with one dimension.",
                            .at = probe.text.at});
    }
    return probe;
}

}  // namespace

CompiledProbe::Presence CompiledProbe::presenceGiven(const Vm::Answer& answer) const {
    const std::optional<double> truth = numberIn(answer);
    if (!truth) return Presence::Null;  // the condition could not be worked out
    if (*truth != 0) return Presence::Present;
    return text.isNullOtherwise ? Presence::Null : Presence::LeftOut;
}

const std::string* CompiledProbe::nameOf(double number) const {
    const bool isListed = number >= 0 && number < static_cast<double>(text.names.size());
    return isListed ? &text.names[static_cast<std::size_t>(number)] : nullptr;
}

std::optional<CompiledProbe::Range> CompiledProbe::rangeBetween(double first, double last) const {
    if (last < first) return Range{};
    const double start = std::floor(first) - array->bounds.lowest;
    const double end = std::floor(last) - array->bounds.lowest + 1;
    if (start < 0 || end > array->bounds.count || end - start > kMostElements) return std::nullopt;
    return Range{.start = static_cast<std::uint32_t>(start),
                 .count = static_cast<std::uint32_t>(end - start)};
}

Vm::Answer CompiledProbe::elementAt(const Vm& vm, std::uint32_t index) const {
    const Cells at = array->address + (array->stride * index);
    if (array->elementType == kStringType) return vm.strings()[at.strings];
    return numberAt(&vm.numbers()[at.numbers], array->elementType) + 0.0;  // drops a zero's sign
}

std::vector<CompiledProbe> CompiledProbes::declarationsOf(const ProbePath& path) const {
    std::vector<CompiledProbe> found;
    for (const CompiledProbe& probe : probes) {
        if (probe.text.path == path && !probe.isSwitch()) found.push_back(probe);
    }
    return found;
}

CompiledProbes compileProbes(const std::shared_ptr<const Program>& program, ProbeFilter isWanted) {
    if (program->annotations.empty()) return {.program = program};
    const auto extended = std::make_shared<Program>(*program);
    CompiledProbes compiled{.program = extended};
    for (ProbeText& text : parseProbes(program->annotations, compiled.problems)) {
        if (isWanted == nullptr || isWanted(text.path) || text.expressions.empty())
            compiled.probes.push_back(compileProbe(std::move(text), *extended, compiled.problems));
    }
    return compiled;
}

}  // namespace nova::debug
