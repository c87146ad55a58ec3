#include "search/scout.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <ranges>
#include <string_view>
#include <utility>
#include <variant>

#include "debug/footprint.h"
#include "debug/game_probes.h"

namespace nova::search {
namespace {

using debug::CompiledProbe;

// What the VM does not count.
constexpr std::int64_t kEffortOfDevices = 100;
constexpr std::int64_t kEffortOfQuery = 3;

bool isRead(const debug::ProbePath& path) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"phase", "paused", "score", "promise", "stage", "pos", "tile", "dir", "state"});
    return path.size() <= 3 && std::ranges::find(kNames, path.back()) != kNames.end();
}

void mix(std::uint64_t& hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32;
}

}  // namespace

std::int64_t playFrame(Console& console, const Input& input) {
    console.step(input);
    return kEffortOfDevices + console.vm().effort();
}

Scout::Scout(const Console& sample, const debug::Reading& probes)
    : maze_(probes["board"]["map"]),
      isSecondPlayer_(debug::playerOf(probes)["player"].number == 2),
      effortOfCopy_(debug::effortOfCopying(sample)) {
    const debug::CompiledProbes compiled = debug::compileProbes(sample.vm().program(), isRead);
    const auto value = [&](const char* name) { return compiled.declarationsOf({"values", name}); };
    const auto field = [&](const debug::Reading& actor, const char* name) {
        return compiled.declarationsOf({"actors", actor.name, name});
    };
    extended_ = compiled.program;
    phase_ = value("phase");
    paused_ = value("paused");
    score_ = value("score");
    promise_ = value("promise");
    stage_ = value("stage");
    playerTile_ = field(debug::playerOf(probes), "tile");
    playerHeading_ = field(debug::playerOf(probes), "dir");
    for (const debug::Reading& actor : probes["actors"].items) {
        places_.push_back(field(actor, actor.has("pos") ? "pos" : "tile"));
        traits_.push_back(field(actor, "dir"));
        traits_.push_back(field(actor, "state"));
    }
}

std::unique_ptr<Console> Scout::copyOf(const Console& console) {
    effort_ += effortOfCopy_;
    auto copy = std::make_unique<Console>(console);
    if (copy->vm().program() != extended_) copy->adopt(extended_);
    return copy;
}

Vm::Answer Scout::evaluate(Console& copy, const Query& query) {
    Vm::Answer answer = copy.evaluate(query);
    effort_ += kEffortOfQuery + copy.vm().queryEffort();
    return answer;
}

const CompiledProbe* Scout::choose(Console& copy, const Probe& probe) {
    using enum CompiledProbe::Presence;
    for (const CompiledProbe& line : std::views::reverse(probe)) {
        if (!line.condition) return &line;
        const auto presence = line.presenceGiven(evaluate(copy, *line.condition));
        if (presence != LeftOut) return presence == Present ? &line : nullptr;
    }
    return nullptr;
}

std::optional<double> Scout::numberOf(Console& copy, const Probe& probe, std::size_t index) {
    const CompiledProbe* line = choose(copy, probe);
    if (line == nullptr || index >= line->values.size()) return std::nullopt;
    if (line->text.array) return elementOf(copy, *line, index);
    return numberIn(evaluate(copy, line->values[index]));
}

std::optional<double> Scout::elementOf(Console& copy, const CompiledProbe& probe,
                                       std::size_t index) {
    const std::optional<double> first = numberIn(evaluate(copy, probe.values.front()));
    const std::optional<double> last = numberIn(evaluate(copy, probe.values.back()));
    if (!probe.array || !first || !last) return std::nullopt;
    const std::optional<CompiledProbe::Range> range = probe.rangeBetween(*first, *last);
    if (!range || index >= range->count) return std::nullopt;
    return numberIn(probe.elementAt(copy.vm(), range->start + static_cast<std::uint32_t>(index)));
}

std::string Scout::textOf(Console& copy, const Probe& probe) {
    const CompiledProbe* line = choose(copy, probe);
    if (line == nullptr) return {};
    Vm::Answer answer = evaluate(copy, line->values.front());
    if (auto* text = std::get_if<std::string>(&answer)) return std::move(*text);
    // A state that has no name still tells one position from another.
    const double number = numberIn(answer).value_or(-1);
    const std::string* name = line->nameOf(number);
    return name != nullptr ? *name : std::to_string(wholeOf(number));
}

std::string Scout::phaseOf(Console& copy) {
    return textOf(copy, phase_);
}

bool Scout::isAlive(Console& copy) {
    return !copy.fault() && phaseOf(copy) != debug::phase::kDying;
}

bool Scout::isPaused(Console& copy) {
    return numberOf(copy, paused_).value_or(0) != 0;
}

double Scout::promiseOf(Console& copy) {
    return numberOf(copy, promise_.empty() ? score_ : promise_).value_or(0);
}

double Scout::stageOf(Console& copy) {
    return numberOf(copy, stage_).value_or(0);
}

Scout::Player Scout::findPlayer(Console& copy) {
    return {.tile = {.x = wholeOf(numberOf(copy, playerTile_, 0).value_or(0)),
                     .y = wholeOf(numberOf(copy, playerTile_, 1).value_or(0))},
            .heading = moveNamed(textOf(copy, playerHeading_))};
}

std::uint64_t Scout::fingerprintOf(Console& copy, int blur) {
    std::uint64_t hash = copy.frame();
    const auto add = [&](double number) { mix(hash, std::bit_cast<std::uint64_t>(number)); };
    mix(hash, 0);
    for (const Probe& place : places_) {
        for (const std::size_t axis : {0, 1}) {
            const double pixel = numberOf(copy, place, axis).value_or(0);
            add(blur == 1 ? pixel : std::floor(pixel / blur));
        }
    }
    for (const Probe& trait : traits_) {
        for (const char letter : textOf(copy, trait)) mix(hash, static_cast<std::uint8_t>(letter));
    }
    if (blur == 1) add(numberOf(copy, score_).value_or(0));
    return hash;
}

}  // namespace nova::search
