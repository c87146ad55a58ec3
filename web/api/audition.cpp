// Playing a piece of a program's sound, apart from the run.

#include <emscripten.h>

#include <memory>
#include <utility>
#include <vector>

#include "api/instance.h"
#include "debug/reading.h"
#include "host/audition.h"

namespace nova::web {
namespace {

using debug::Reading;
using host::Audition;

struct Stage {
    std::vector<Audition::Step> steps;  // for the next audition
    std::unique_ptr<Audition> audition;
    std::string refusal;  // why there is none
};

Stage& stage() {
    static Stage only;
    return only;
}

}  // namespace

extern "C" {

/// Arguments: the statement, and its file. For the next nova_audition.
EMSCRIPTEN_KEEPALIVE void nova_add_audition_step(Audition::Role role, std::uint32_t line) {
    stage().steps.push_back({role, takeArgument(), takeArgument(), line});
}

/// Arguments: see takeSetup.
EMSCRIPTEN_KEEPALIVE void nova_audition(int sampleRate) {
    const Compilation compiled = takeSetup().compile();
    const std::vector<Audition::Step> steps = std::exchange(stage().steps, {});
    stage().audition.reset();
    if (compiled.program) {
        stage().audition = std::make_unique<Audition>(*compiled.program, steps, sampleRate);
    } else {
        stage().refusal = "The code has a fault. " + compiled.diagnostics.front().hint;
    }
}

/// Replies with the samples of the next frames, as 32-bit floats.
EMSCRIPTEN_KEEPALIVE const char* nova_audition_sound(int frames) {
    const auto samples = stage().audition ? stage().audition->render(frames) : std::vector<float>();
    return replyWithFloats(samples);
}

/// Replies with its `values`, and any `problem`.
EMSCRIPTEN_KEEPALIVE const char* nova_audition_status() {
    const Audition* audition = stage().audition.get();
    Reading status;
    status.member("values").kind = Reading::Kind::List;
    if (audition == nullptr) {
        status.set("problem", Reading::ofText(stage().refusal));
        return reply(status.toJson());
    }
    for (const double value : audition->values())
        status.member("values").items.push_back(Reading::ofNumber(value));
    if (audition->problem()) status.set("problem", Reading::ofText(*audition->problem()));
    return reply(status.toJson());
}

}  // extern "C"

}  // namespace nova::web
