#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "audio/music_result.h"
#include "audio/registers.h"
#include "audio/sequencer.h"

namespace nova::audio {

/// The console's sound device: a plain value, cheap to copy, that turns BASIC's commands into SID
/// register writes. A Synth makes the samples. Voices count from 1, as they do in BASIC, and
/// every argument may have any value.
///
/// A frame is `beginFrame()`, the program's commands, `endFrame()`, then `Synth::renderFrame()`.
class Sound {
public:
    static constexpr int kSidAddress = 0xD400;     ///< Chip 1's 32 registers, then chip 2's.
    static constexpr int kMirrorAddress = 0xD500;  ///< Chip 2 again.
    static constexpr int kStatusAddress =
        0xBA50;  ///< Flags, a note for each voice, then two words.

    [[nodiscard]] static bool isStatusAddress(int address);

    void beginFrame();
    void endFrame();

    /// INSTRUMENT. An id outside 0..15 is ignored.
    void instrument(int id, int wave, int attack, int decay, int sustain, int release);
    /// SOUND. 0 frames means 1, and an instrument outside 0..15 means 0.
    void sound(int note, int frames, int instrumentId = 0);
    /// VOLUME. Voice 0 is the master volume.
    void volume(int level, int voice = 0);

    /// MUSIC voice, mml$. A voice outside 1..14 is ignored.
    MusicResult music(int voice, std::string_view mml);
    /// MUSIC PLAY. It cannot fail; the result is for its work.
    MusicResult musicPlay();
    void musicStop() { sequencer_.stop(registers_); }
    void musicClear() { sequencer_.clear(registers_); }
    void musicTempo(int bpm);
    void musicLoop(bool on) { sequencer_.setLoop(on); }
    /// MUSIC PRIORITY. The first voice in 1..6 is the one that SOUND steals.
    void musicPriority(std::span<const int> voices);

    /// PLAYING.
    [[nodiscard]] bool playing() const { return sequencer_.playing(); }
    /// MNOTE.
    [[nodiscard]] int musicNote(int voice) const;

    /// Empty if the address is not this device's. Free of side effects.
    [[nodiscard]] std::optional<std::uint8_t> peek(int address) const;
    /// False if the address is not this device's.
    bool poke(int address, std::uint8_t value);

    [[nodiscard]] const Registers& registers() const { return registers_; }

    /// One list of fields serves both saving and loading (console/save/archive.h).
    void serialize(auto& archive) {
        registers_.serialize(archive);
        for (Instrument& each : instruments_) {
            for (std::uint8_t* byte : {&each.wave, &each.attackDecay, &each.sustainRelease})
                archive.byte(*byte);
        }
        for (Effect& effect : effects_) {
            archive.flag(effect.holdsVoice);
            archive.whole(effect.framesLeft, 0, 255);
            archive.whole(effect.instrument, 0, instruments_.size() - 1);
        }
        archive.whole(voiceToSteal_, 0, kSidVoices - 1);
        sequencer_.serialize(archive);
    }

private:
    /// A SOUND, on the voice with the same index.
    struct Effect {
        bool holdsVoice = false;  // until the frame after its last one begins
        int framesLeft = 0;
        int instrument = 0;
    };

    [[nodiscard]] bool hasMusic(int index) const { return !sequencer_.text(index).empty(); }
    [[nodiscard]] int voiceForEffect(int instrumentId) const;
    [[nodiscard]] std::uint8_t peekStatus(int offset) const;
    void endEffect(int index);

    Registers registers_;
    Instruments instruments_;
    std::array<Effect, kSidVoices> effects_;
    Sequencer sequencer_;
    int voiceToSteal_ = kSidVoices - 1;
};

}  // namespace nova::audio
