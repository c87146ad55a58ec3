#include "audio/chip.h"

#include <algorithm>

namespace nova::audio {
namespace {

// A gain follows its target with a time constant of 0.2 ms: no clicks, yet a tenth of the
// fastest attack.
constexpr double kGainFollowRate = 5000;
constexpr double kSilentGain = 1e-6;

}  // namespace

void Chip::write(const RegisterWrite& write) {
    for (int v = 0; v < kVoicesPerChip; ++v) {
        if (write.index != Registers::voiceBase((index_ * kVoicesPerChip) + v) + reg::kControl) {
            continue;
        }
        Voice& voice = voices_[v];
        const bool gate = (write.value & kGate) != 0;
        voice.oscillator.setControl(write.value);
        if (write.hard) {
            voice.envelope.setGateHard(gate);
            if (gate) voice.oscillator.reviveNoise();
        } else {
            voice.envelope.setGate(gate);
        }
    }
}

void Chip::load(const Registers& registers) {
    const auto word = [&](int index) { return registers[index] | (registers[index + 1] << 8); };
    const int chip = Registers::chipBase(index_);
    const int modeVolume = registers[chip + reg::kModeVolume];
    const int resonanceRouting = registers[chip + reg::kResonanceRouting];

    for (int v = 0; v < kVoicesPerChip; ++v) {
        Voice& voice = voices_[v];
        const int base = Registers::voiceBase((index_ * kVoicesPerChip) + v);
        const std::uint8_t control = registers[base + reg::kControl];
        voice.oscillator.setPitch(word(base + reg::kFrequency),
                                  word(base + reg::kPulseWidth) & kMaxPulseWidth);
        voice.oscillator.setControl(control);
        voice.envelope.setRates(registers[base + reg::kAttackDecay],
                                registers[base + reg::kSustainRelease]);
        voice.envelope.setGate((control & kGate) != 0);

        voice.routed = (resonanceRouting & (1 << v)) != 0;
        const bool muted = v == 2 && (modeVolume & kMuteVoice3) != 0 && !voice.routed;
        const int level = muted ? 0 : registers[chip + reg::kVoiceLevel + v] & kMaxVolume;
        voice.fullGain = level * (modeVolume & kMaxVolume) / double{kMaxVolume * kMaxVolume};
    }
    filter_.tune(registers.cutoff(index_), resonanceRouting >> 4, modeVolume, sampleRate_);
}

bool Chip::render(std::span<float> mix, const CornerShapes& shapes) {
    const auto samples = static_cast<int>(mix.size());
    bool anyAudible = false;
    bool filtering = !filter_.settled();
    for (Voice& voice : voices_) {
        voice.audible = voice.gain > 0 || (voice.fullGain > 0 && !voice.envelope.silent());
        anyAudible = anyAudible || voice.audible;
        filtering = filtering || (voice.audible && voice.routed);
    }

    // Nobody can hear where a silent chip's oscillators are, so they rest.
    if (anyAudible) runOscillators(samples, shapes);
    if (filtering) filterInput_.assign(mix.size(), 0);

    const std::int64_t elapsed = cycleRemainder_ + (std::int64_t{samples} * kClockHz);
    for (Voice& voice : voices_) {
        voice.samples.resize(voice.audible ? mix.size() : 0);
        if (voice.audible) {
            amplify(voice, voice.routed ? std::span(filterInput_) : mix);
        } else {
            voice.envelope.clock(static_cast<int>(elapsed / sampleRate_));
        }
    }
    cycleRemainder_ = static_cast<int>(elapsed % sampleRate_);

    if (filtering) filter_.process(filterInput_, mix);
    return anyAudible || filtering;
}

// The three run together, from each corner to the next, because each can disturb its neighbour.
void Chip::runOscillators(int samples, const CornerShapes& shapes) {
    for (int v = 0; v < kVoicesPerChip; ++v) {
        if (voices_[v].audible) voices_[v].wave.beginBlock(samples);
        beginLine(v, 0, shapes);
    }

    const double samplesPerCycle = static_cast<double>(sampleRate_) / kClockHz;
    for (double cyclesLeft = samples / samplesPerCycle; cyclesLeft > 0;) {
        double cycles = cyclesLeft;
        for (const Voice& voice : voices_) {
            cycles = std::min(cycles, voice.oscillator.cyclesToCorner());
        }
        cyclesLeft -= cycles;

        std::array<bool, kVoicesPerChip> turns{};
        std::array<bool, kVoicesPerChip> wasHigh{};
        std::array<bool, kVoicesPerChip> rose{};
        for (int v = 0; v < kVoicesPerChip; ++v) {
            Oscillator& oscillator = voices_[v].oscillator;
            wasHigh[v] = oscillator.topBit();
            turns[v] = oscillator.advance(cycles);
            rose[v] = !wasHigh[v] && oscillator.topBit();
        }
        for (int v = 0; v < kVoicesPerChip; ++v) {
            if (!voices_[v].oscillator.has(kSync) || !rose[sourceOf(v)]) continue;
            voices_[v].oscillator.zeroAccumulator();
            turns[v] = true;
        }
        const double time = std::max(samples - (cyclesLeft * samplesPerCycle), 0.0);
        for (int v = 0; v < kVoicesPerChip; ++v) {
            const bool sourceFlipped =
                wasHigh[sourceOf(v)] != voices_[sourceOf(v)].oscillator.topBit();
            if (turns[v] || (sourceFlipped && voices_[v].oscillator.has(kRing))) {
                beginLine(v, time, shapes);
            }
        }
    }
}

void Chip::beginLine(int voice, double time, const CornerShapes& shapes) {
    const bool sourceTopBit = voices_[sourceOf(voice)].oscillator.topBit();
    const Oscillator::Line line = voices_[voice].oscillator.beginLine(sourceTopBit);
    if (!voices_[voice].audible) return;
    voices_[voice].wave.turn(time, line.value, line.slope * kClockHz / sampleRate_, shapes);
}

void Chip::amplify(Voice& voice, std::span<float> out) const {
    const std::span<const float> wave = voice.wave.endBlock();
    const int wholeCycles = kClockHz / sampleRate_;
    const int partCycle = kClockHz % sampleRate_;
    const double follow = kGainFollowRate / (kGainFollowRate + sampleRate_);
    const double pullPerLevel = follow * voice.fullGain / Envelope::kMaxLevel;

    int remainder = cycleRemainder_;
    double gain = voice.gain;
    for (std::size_t i = 0; i < out.size(); ++i) {
        remainder += partCycle;
        const int carry = remainder >= sampleRate_ ? 1 : 0;
        remainder -= carry * sampleRate_;
        voice.envelope.clock(wholeCycles + carry);
        gain = (gain * (1 - follow)) + (pullPerLevel * voice.envelope.level());
        voice.samples[i] = static_cast<float>(gain) * wave[i];
        out[i] += voice.samples[i];
    }
    voice.gain = gain < kSilentGain ? 0 : gain;
}

}  // namespace nova::audio
