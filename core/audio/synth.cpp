#include "audio/synth.h"

#include <algorithm>
#include <span>

namespace nova::audio {
namespace {

std::array<Chip, kChips> makeChips(int sampleRate) {
    return {Chip(0, sampleRate), Chip(1, sampleRate)};
}

}  // namespace

Synth::Synth(int sampleRate)
    : sampleRate_(std::clamp(sampleRate, kMinSampleRate, kMaxSampleRate)),
      chips_(makeChips(sampleRate_)),
      output_(sampleRate_) {}

void Synth::restart(const Sound& sound) {
    chips_ = makeChips(sampleRate_);
    output_ = OutputStage(sampleRate_);
    for (Chip& chip : chips_) chip.load(sound.registers());
}

void Synth::renderFrame(const Sound& sound, std::vector<float>& out) {
    sampleRemainder_ += sampleRate_;
    const std::size_t start = out.size();
    out.resize(start + (sampleRemainder_ / kFramesPerSecond));
    sampleRemainder_ %= kFramesPerSecond;
    const std::span<float> frame = std::span(out).subspan(start);

    bool sounding = !output_.settled();
    for (Chip& chip : chips_) {
        for (const RegisterWrite& write : sound.registers().writes()) chip.write(write);
        chip.load(sound.registers());
        if (chip.render(frame, shapes_)) sounding = true;
    }
    if (sounding) output_.process(frame);
}

int Synth::envelopeLevel(int voice) const {
    if (voice < 1 || voice > kSidVoices) return 0;
    return chips_[(voice - 1) / kVoicesPerChip].envelopeLevel((voice - 1) % kVoicesPerChip);
}

std::span<const float> Synth::voiceSamples(int voice) const {
    if (voice < 1 || voice > kSidVoices) return {};
    return chips_[(voice - 1) / kVoicesPerChip].voiceSamples((voice - 1) % kVoicesPerChip);
}

}  // namespace nova::audio
