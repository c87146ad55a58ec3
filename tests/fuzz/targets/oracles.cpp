#include "fuzz/targets/oracles.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "console/save/save.h"
#include "debug/inspection.h"
#include "lang/limits.h"
#include "video/compositor.h"

namespace nova::fuzz {
namespace {

constexpr std::size_t kMostFrames = 24;
constexpr std::size_t kKeysPerFrame = 24;

Input inputFor(std::size_t frame, std::string_view keys) {
    return {.keyButtons = static_cast<std::uint8_t>(frame * 37 % 128),
            .keys = std::string(
                keys.substr(std::min(frame * kKeysPerFrame, keys.size()), kKeysPerFrame))};
}

/// Gives the input of each frame that it ran.
std::vector<Input> runBriefly(Console& console, std::string_view keys) {
    std::vector<Input> inputs;
    for (std::int32_t spent = 0; inputs.size() < kMostFrames && spent < limits::kFrameBudget;) {
        console.step(inputs.emplace_back(inputFor(inputs.size(), keys)));
        spent += console.vm().spent();
        const bool hasTyping = inputs.size() * kKeysPerFrame < keys.size();
        if (console.status() != Console::Status::Running && !hasTyping && inputs.size() > 1) break;
    }
    return inputs;
}

void stepByStatements(Console& console, const Input& input) {
    console.beginFrame(input);
    while (console.vm().canRun()) console.runStatement();
    console.finishFrame();
}

Console savedAndLoaded(const Console& console) {
    save::Loaded<Console> loaded = save::readSave(save::writeSave(console));
    if (!loaded.value) throw BrokenPromise("A save was refused: " + loaded.problem);
    return std::move(*loaded.value);
}

/// Runs `twin` through the same frames as `end`, but by statements, and by way of a save.
void expectSameByDetour(Console twin, const std::vector<Input>& inputs, const Console& end) {
    for (std::size_t frame = 0; frame < inputs.size(); ++frame) {
        if (frame == inputs.size() / 2) twin = savedAndLoaded(twin);
        stepByStatements(twin, inputs[frame]);
    }
    expect(twin.printed() == end.printed() && twin.vm().spent() == end.vm().spent(),
           "single steps and a save change neither a frame's output nor its cost");
    expectSameState(twin, end, "single steps and a save leave a run as it was");
}

void inspect(const Vm& vm) {
    expect(!debug::callStack(vm).empty(), "the call stack has the main program at least");
    for (const auto& variables : {debug::globalVariables(vm), debug::localVariables(vm)}) {
        for (debug::Variable part : variables) {
            while (part.partCount > 0) part = debug::partOf(vm, part, part.partCount - 1);
        }
    }
}

}  // namespace

void exercise(Console console, std::string_view keys, Care care) {
    std::optional<Console> start;
    if (care == Care::Thorough) start = console;
    const std::vector<Input> inputs = runBriefly(console, keys);
    if (const std::optional<Diagnostic>& fault = console.fault())
        static_cast<void>(fault->report());
    if (!start) return;

    expectSameByDetour(std::move(*start), inputs, console);
    inspect(console.vm());
    video::Picture picture;
    video::compose(console.video(), picture);
    static audio::Synth synth(audio::Synth::kMinSampleRate);  // slow to make
    synth.restart(console.sound());
    expectSoundInRange(synth, console.sound());
}

void expectSoundInRange(audio::Synth& synth, const audio::Sound& sound) {
    std::vector<float> samples;
    synth.renderFrame(sound, samples);
    expect(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) <= 1; }),
           "samples are from -1 to 1");
}

void expectReadable(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        expect(!diagnostic.message.empty() && !diagnostic.hint.empty(),
               "a message comes with a hint, unlike " + diagnostic.report());
    }
}

void expectSameState(const Console& first, const Console& second, std::string_view promise) {
    expect(save::stateChecksum(first) == save::stateChecksum(second), promise);
}

}  // namespace nova::fuzz
