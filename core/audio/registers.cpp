#include "audio/registers.h"

#include <algorithm>

namespace nova::audio {
namespace {

constexpr int kPowerOnVolume = 12;

/// The lasting effects that a write has if its register is a control register, as a mask.
/// For any other register this only keeps a few more writes than are needed.
int effectsOf(const RegisterWrite& write) {
    const int gate = (write.value & kGate) != 0 ? 1 : 2;
    return gate | (write.hard ? gate << 2 : 0) | ((write.value & kTest) != 0 ? 16 : 32);
}

}  // namespace

Registers::Registers() {
    for (int chip = 0; chip < kChips; ++chip) {
        values_[chipBase(chip) + reg::kModeVolume] = kPowerOnVolume;
        std::fill_n(&values_[chipBase(chip) + reg::kVoiceLevel], kVoicesPerChip, kMaxVolume);
    }
}

int Registers::cutoff(int chip) const {
    const int base = chipBase(chip);
    return (values_[base + reg::kCutoffHigh] << 3) | (values_[base + reg::kCutoffLow] & 7);
}

void Registers::write(int index, int value, bool hard) {
    if (writes_.size() == kMaxWrites) dropSupersededWrites();
    values_[index] = static_cast<std::uint8_t>(value);
    writes_.push_back({static_cast<std::uint8_t>(index), values_[index], hard});
}

// No time passes between a frame's writes, so only the last write with each effect can be heard.
void Registers::dropSupersededWrites() {
    std::array<int, kRegisters> laterEffects{};
    auto kept = writes_.rbegin();
    for (std::size_t i = writes_.size(); i > 0; --i) {
        const RegisterWrite write = writes_[i - 1];
        const int effects = effectsOf(write);
        if ((effects & ~laterEffects[write.index]) == 0) continue;
        laterEffects[write.index] |= effects;
        *kept++ = write;
    }
    writes_.erase(writes_.begin(), kept.base());
}

void Registers::startNote(int voice, int frequency, const Instrument& instrument) {
    const int base = voiceBase(voice);
    endNote(voice);
    setFrequency(voice, frequency);
    setPulseWidth(voice, kSquarePulseWidth);
    write(base + reg::kAttackDecay, instrument.attackDecay);
    write(base + reg::kSustainRelease, instrument.sustainRelease);
    write(base + reg::kControl, instrument.wave | kGate, true);
}

void Registers::endNote(int voice) {
    const int control = voiceBase(voice) + reg::kControl;
    if ((values_[control] & kGate) != 0) write(control, values_[control] & ~kGate, true);
}

void Registers::setFrequency(int voice, int frequency) {
    writeWord(voiceBase(voice) + reg::kFrequency, frequency);
}

void Registers::setPulseWidth(int voice, int width) {
    writeWord(voiceBase(voice) + reg::kPulseWidth, width);
}

void Registers::setLevel(int voice, int level) {
    write(chipBase(voice / kVoicesPerChip) + reg::kVoiceLevel + (voice % kVoicesPerChip), level);
}

void Registers::setRouted(int voice, bool throughFilter) {
    const int bit = 1 << (voice % kVoicesPerChip);
    writeBits(chipBase(voice / kVoicesPerChip) + reg::kResonanceRouting, bit,
              throughFilter ? bit : 0);
}

void Registers::setMasterVolume(int volume) {
    writeBitsOfBothChips(reg::kModeVolume, 0x0F, volume);
}

void Registers::setCutoff(int cutoff) {
    writeBitsOfBothChips(reg::kCutoffLow, 0xFF, cutoff & 7);
    writeBitsOfBothChips(reg::kCutoffHigh, 0xFF, cutoff >> 3);
}

void Registers::setResonance(int resonance) {
    writeBitsOfBothChips(reg::kResonanceRouting, 0xF0, resonance << 4);
}

void Registers::setFilterMode(int mode) {
    writeBitsOfBothChips(reg::kModeVolume, kFilterModes, mode);
}

void Registers::writeWord(int index, int value) {
    write(index, value & 0xFF);
    write(index + 1, value >> 8);
}

void Registers::writeBits(int index, int mask, int bits) {
    write(index, (values_[index] & ~mask) | bits);
}

void Registers::writeBitsOfBothChips(int offset, int mask, int bits) {
    for (int chip = 0; chip < kChips; ++chip) writeBits(chipBase(chip) + offset, mask, bits);
}

}  // namespace nova::audio
