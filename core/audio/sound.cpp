#include "audio/sound.h"

#include <algorithm>

#include "audio/tuning.h"

namespace nova::audio {
namespace {

constexpr int kInstrumentCount = std::tuple_size_v<Instruments>;

// Offsets from Sound::kStatusAddress.
constexpr int kStatusElapsed = 1 + kMusicVoices;
constexpr int kStatusTotal = kStatusElapsed + 2;
constexpr int kStatusSize = kStatusTotal + 2;

bool within(int value, int first, int count) {
    return value >= first && value < first + count;
}

std::uint8_t byte(int value) {
    return static_cast<std::uint8_t>(value);
}

std::uint8_t nibbles(int high, int low) {
    return byte((byte(high) << 4) | low);
}

std::optional<int> registerAt(int address) {
    if (within(address, Sound::kSidAddress, kRegisters)) return address - Sound::kSidAddress;
    if (within(address, Sound::kMirrorAddress, kRegistersPerChip)) {
        return Registers::chipBase(1) + (address - Sound::kMirrorAddress);
    }
    return std::nullopt;
}

bool isUnused(int index) {
    const int offset = index % kRegistersPerChip;
    return offset >= reg::kFirstUnused && offset < reg::kVoiceLevel;
}

}  // namespace

// All of a frame's writes take effect as its sound begins. An effect's gate therefore drops here,
// and not as its timer runs out, which would rob it of its last frame.
void Sound::beginFrame() {
    registers_.forgetWrites();
    for (int index = 0; index < kSidVoices; ++index) {
        if (effects_[index].framesLeft == 0) endEffect(index);
    }
}

void Sound::endFrame() {
    for (Effect& effect : effects_) effect.framesLeft = std::max(effect.framesLeft - 1, 0);
    sequencer_.step(registers_, instruments_);
}

void Sound::instrument(int id, int wave, int attack, int decay, int sustain, int release) {
    if (!within(id, 0, kInstrumentCount)) return;
    instruments_[id] = {byte(wave), nibbles(attack, decay), nibbles(sustain, release)};
}

void Sound::sound(int note, int frames, int instrumentId) {
    const int id = within(instrumentId, 0, kInstrumentCount) ? instrumentId : 0;
    const int index = voiceForEffect(id);
    effects_[index] = {.holdsVoice = true, .framesLeft = std::max(frames, 1), .instrument = id};
    sequencer_.lend(index, registers_);
    registers_.startNote(index, noteFrequency(byte(note)), instruments_[id]);
}

int Sound::voiceForEffect(int instrumentId) const {
    // Voice 1 comes last: it is where programs start their music and their POKEs.
    constexpr std::array<int, kSidVoices> kOrder{1, 2, 3, 4, 5, 0};

    for (const int index : kOrder) {
        if (effects_[index].holdsVoice && effects_[index].instrument == instrumentId) return index;
    }
    // An idle voice has no frames left, so it wins over cutting another effect short.
    std::optional<int> best;
    for (const int index : kOrder) {
        if (hasMusic(index)) continue;
        if (!best || effects_[index].framesLeft < effects_[*best].framesLeft) best = index;
    }
    if (best && effects_[*best].framesLeft == 0) return *best;
    if (!playing()) {
        for (const int index : kOrder) {
            if (effects_[index].framesLeft == 0) return index;
        }
    }
    return best.value_or(voiceToSteal_);
}

void Sound::endEffect(int index) {
    if (!effects_[index].holdsVoice) return;
    effects_[index] = {};
    registers_.endNote(index);
    sequencer_.takeBack(index);
}

void Sound::volume(int level, int voice) {
    const int capped = std::clamp(level, 0, kMaxVolume);
    if (voice == 0) registers_.setMasterVolume(capped);
    if (within(voice, 1, kSidVoices)) registers_.setLevel(voice - 1, capped);
}

MusicResult Sound::music(int voice, std::string_view mml) {
    if (!within(voice, 1, kMusicVoices)) {
        return {mml.empty() ? MusicError::EmptyText : MusicError::None};
    }
    const MusicResult result = sequencer_.give(voice - 1, mml);
    if (result.ok() && playing() && voice <= kSidVoices) endEffect(voice - 1);
    return result;
}

MusicResult Sound::musicPlay() {
    // A voice that had to wait for an effect would lag the others for the whole tune.
    for (int index = 0; index < kSidVoices; ++index) {
        if (hasMusic(index)) endEffect(index);
    }
    return sequencer_.play(registers_);
}

void Sound::musicTempo(int bpm) {
    sequencer_.setTempo(std::clamp(bpm, 0, 0xFFFF));
}

void Sound::musicPriority(std::span<const int> voices) {
    const auto first = std::ranges::find_if(voices, [](int v) { return within(v, 1, kSidVoices); });
    voiceToSteal_ = (first == voices.end() ? kSidVoices : *first) - 1;
}

int Sound::musicNote(int voice) const {
    return within(voice, 1, kMusicVoices) ? sequencer_.note(voice - 1) : 0;
}

std::optional<std::uint8_t> Sound::peek(int address) const {
    if (const auto index = registerAt(address)) return registers_[*index];
    if (isStatusAddress(address)) return peekStatus(address - kStatusAddress);
    return std::nullopt;
}

bool Sound::isStatusAddress(int address) {
    return within(address, kStatusAddress, kStatusSize);
}

std::uint8_t Sound::peekStatus(int offset) const {
    if (offset == 0) {
        const bool effect = std::ranges::any_of(effects_, [](auto e) { return e.framesLeft > 0; });
        return byte((effect ? 1 : 0) | (playing() ? 2 : 0));
    }
    if (offset < kStatusElapsed) return byte(musicNote(offset));
    const int word = offset < kStatusTotal ? sequencer_.framesElapsed() : sequencer_.framesTotal();
    return byte((offset - kStatusElapsed) % 2 == 0 ? word : word >> 8);
}

bool Sound::poke(int address, std::uint8_t value) {
    const auto index = registerAt(address);
    if (index && !isUnused(*index)) registers_.write(*index, value);
    return index || isStatusAddress(address);
}

}  // namespace nova::audio
