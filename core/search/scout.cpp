#include "search/scout.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>
#include <utility>
#include <variant>

#include "debug/footprint.h"
#include "lang/extension.h"

namespace nova::search {
namespace {

// What the VM does not count.
constexpr std::int64_t kEffortOfDevices = 100;
constexpr std::int64_t kEffortOfQuery = 3;
constexpr std::size_t kBytesCopiedForOne = 512;

void mix(std::uint64_t& hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32;
}

}  // namespace

std::int64_t playFrame(Console& console, const Input& input) {
    console.step(input);
    return kEffortOfDevices + console.vm().effort();
}

const debug::Reading& playerOf(const debug::Reading& probes) {
    const debug::Reading& actors = probes["actors"];
    for (const debug::Reading& actor : actors.items) {
        if (actor.has("player")) return actor;
    }
    const auto found = std::ranges::find_if(actors.items, [](const debug::Reading& actor) {
        return !actor.has("target") && !actor.has("decision");
    });
    return actors.at(found - actors.items.begin());
}

Scout::Scout(const Console& sample, const debug::Reading& probes)
    : maze_(probes["board"]["map"]),
      isSecondPlayer_(playerOf(probes)["player"].number == 2),
      effortOfCopy_(static_cast<std::int64_t>(debug::bytesOf(sample) / kBytesCopiedForOne)) {
    auto program = std::make_shared<Program>(*sample.vm().program());
    std::vector<debug::ProbeProblem> problems;  // the debugger is the one to report them
    const std::vector<debug::ProbeText> texts = debug::parseProbes(program->annotations, problems);
    const auto value = [&](const char* name) { return compile(*program, texts, {"values", name}); };
    const auto field = [&](const debug::Reading& actor, const char* name) {
        return compile(*program, texts, {"actors", actor.name, name});
    };
    phase_ = value("phase");
    paused_ = value("paused");
    score_ = value("score");
    promise_ = value("promise");
    stage_ = value("stage");
    playerTile_ = field(playerOf(probes), "tile");
    playerHeading_ = field(playerOf(probes), "dir");
    for (const debug::Reading& actor : probes["actors"].items) {
        places_.push_back(field(actor, actor.has("pos") ? "pos" : "tile"));
        traits_.push_back(field(actor, "dir"));
        traits_.push_back(field(actor, "state"));
    }
    extended_ = std::move(program);
}

Scout::Probe Scout::compile(Program& program, const std::vector<debug::ProbeText>& texts,
                            const std::vector<std::string>& path) {
    Probe probe;
    for (const debug::ProbeText& text : texts) {
        if (text.path != path || text.expressions.empty()) continue;
        Declaration& declaration = probe.emplace_back(Declaration{.names = text.names});
        for (const std::string& expression : text.expressions)
            declaration.values.push_back(appendQuery(program, expression));
        if (text.condition) declaration.condition = appendQuery(program, *text.condition);
    }
    return probe;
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

const Scout::Declaration* Scout::choose(Console& copy, const Probe& probe) {
    for (const Declaration& declaration : std::views::reverse(probe)) {
        if (!declaration.condition ||
            numberIn(evaluate(copy, *declaration.condition)).value_or(0) != 0) {
            return &declaration;
        }
    }
    return nullptr;
}

std::optional<double> Scout::numberOf(Console& copy, const Probe& probe, std::size_t index) {
    const Declaration* declaration = choose(copy, probe);
    if (declaration == nullptr || index >= declaration->values.size()) return std::nullopt;
    return numberIn(evaluate(copy, declaration->values[index]));
}

std::string Scout::textOf(Console& copy, const Probe& probe) {
    const Declaration* declaration = choose(copy, probe);
    if (declaration == nullptr) return {};
    Vm::Answer answer = evaluate(copy, declaration->values.front());
    if (auto* text = std::get_if<std::string>(&answer)) return std::move(*text);
    const int index = wholeOf(numberIn(answer).value_or(-1));
    const std::vector<std::string>& names = declaration->names;
    return index >= 0 && index < std::ssize(names) ? names[index] : std::to_string(index);
}

std::string Scout::phaseOf(Console& copy) {
    return textOf(copy, phase_);
}

bool Scout::isAlive(Console& copy) {
    return !copy.fault() && phaseOf(copy) != phase::kDying;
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
