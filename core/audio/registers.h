#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace nova::audio {

inline constexpr int kClockHz = 985248;  ///< The PAL clock that drives both chips.
inline constexpr int kFramesPerSecond = 60;
inline constexpr int kChips = 2;
inline constexpr int kVoicesPerChip = 3;
inline constexpr int kSidVoices = kChips * kVoicesPerChip;
inline constexpr int kRegistersPerChip = 32;
inline constexpr int kRegisters = kChips * kRegistersPerChip;

/// Register offsets. The first five count from a voice's base, the rest from a chip's.
namespace reg {
inline constexpr int kFrequency = 0;   // 16 bits, low byte first
inline constexpr int kPulseWidth = 2;  // 12 bits, low byte first
inline constexpr int kControl = 4;
inline constexpr int kAttackDecay = 5;
inline constexpr int kSustainRelease = 6;
inline constexpr int kVoiceSize = 7;

inline constexpr int kCutoffLow = 21;   // bits 2..0
inline constexpr int kCutoffHigh = 22;  // bits 10..3
inline constexpr int kResonanceRouting = 23;
inline constexpr int kModeVolume = 24;
inline constexpr int kFirstUnused = 25;  // paddles and voice 3's read-outs on a real chip
inline constexpr int kVoiceLevel = 29;   // one for each voice; a real chip has none
}  // namespace reg

// Bits of a control register.
inline constexpr int kGate = 0x01;
inline constexpr int kSync = 0x02;
inline constexpr int kRing = 0x04;
inline constexpr int kTest = 0x08;
inline constexpr int kTriangle = 0x10;
inline constexpr int kSaw = 0x20;
inline constexpr int kPulse = 0x40;
inline constexpr int kNoise = 0x80;

// Bits of the mode and volume register.
inline constexpr int kLowPass = 0x10;
inline constexpr int kBandPass = 0x20;
inline constexpr int kHighPass = 0x40;
inline constexpr int kFilterModes = kLowPass | kBandPass | kHighPass;
inline constexpr int kMuteVoice3 = 0x80;

inline constexpr int kMaxVolume = 15;
inline constexpr int kMaxCutoff = 2047;
inline constexpr int kMaxPulseWidth = 4095;
inline constexpr int kSquarePulseWidth = 2048;

/// What a note writes to its voice besides the pitch.
struct Instrument {
    std::uint8_t wave = kPulse;
    std::uint8_t attackDecay = 0x09;
    std::uint8_t sustainRelease = 0x06;
};
using Instruments = std::array<Instrument, 16>;

struct RegisterWrite {
    std::uint8_t index = 0;  ///< 0..63: chip 1's registers, then chip 2's.
    std::uint8_t value = 0;
    /// Marks the control write that starts or ends a note. It clears the envelope's rate counter,
    /// and a start clears its level too: the "hard restart" that takes a C64 player two frames.
    bool hard = false;
};

/// Both chips' registers, and the writes that this frame made to them. Voices count from 0.
class Registers {
public:
    static constexpr std::size_t kMaxWrites = 512;

    Registers();

    [[nodiscard]] std::uint8_t operator[](int index) const { return values_[index]; }
    [[nodiscard]] std::span<const RegisterWrite> writes() const { return writes_; }
    [[nodiscard]] int cutoff(int chip) const;

    void forgetWrites() { writes_.clear(); }
    void write(int index, int value, bool hard = false);

    void startNote(int voice, int frequency, const Instrument& instrument);
    void endNote(int voice);
    void setFrequency(int voice, int frequency);
    void setPulseWidth(int voice, int width);
    void setLevel(int voice, int level);
    void setRouted(int voice, bool throughFilter);

    // These four set both chips alike.
    void setMasterVolume(int volume);
    void setCutoff(int cutoff);
    void setResonance(int resonance);
    void setFilterMode(int mode);

    [[nodiscard]] static constexpr int chipBase(int chip) { return chip * kRegistersPerChip; }
    [[nodiscard]] static constexpr int voiceBase(int voice) {
        return chipBase(voice / kVoicesPerChip) + (voice % kVoicesPerChip * reg::kVoiceSize);
    }

    /// This frame's writes are not saved: a synthesiser starts again from the values.
    void serialize(auto& archive) {
        archive.bytes(values_);
        if (archive.isReading()) forgetWrites();
    }

private:
    void writeWord(int index, int value);
    void writeBits(int index, int mask, int bits);
    void writeBitsOfBothChips(int offset, int mask, int bits);
    void dropSupersededWrites();

    std::array<std::uint8_t, kRegisters> values_{};
    std::vector<RegisterWrite> writes_;
};

}  // namespace nova::audio
