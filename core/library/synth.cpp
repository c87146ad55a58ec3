#include "audio/synth.h"

#include "library/state.h"

namespace nova::v1 {

struct Synth::State {
    audio::Synth synth;
    std::uint32_t lastFrame = 0;
};

Synth::Synth(int sampleRate) : state_(std::make_unique<State>(State{audio::Synth(sampleRate)})) {}
Synth::Synth(Synth&& other) noexcept = default;
Synth& Synth::operator=(Synth&& other) noexcept = default;
Synth::~Synth() = default;

std::vector<float> Synth::render(const Console& console) {
    const nova::Console& machine = console.state_->machine;
    if (machine.frame() != state_->lastFrame + 1) state_->synth.restart(machine.sound());
    state_->lastFrame = machine.frame();
    std::vector<float> samples;
    state_->synth.renderFrame(machine.sound(), samples);
    return samples;
}

}  // namespace nova::v1
