#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "audio/registers.h"
#include "audio/score.h"
#include "audio/sequence.h"

namespace nova::audio {

/// Voices beyond the SIDs' six keep time and report their notes, but make no sound.
inline constexpr int kMusicVoices = 14;

/// Plays MML by writing registers, one step a frame. Voices count from 0.
class Sequencer {
public:
    /// A longer run of commands with no note in it goes on in the next frame.
    static constexpr int kMaxEventsPerFrame = 256;

    MusicResult give(int voice, std::string_view mml);
    MusicResult play(Registers& registers);
    void stop(Registers& registers);
    void clear(Registers& registers);
    void setTempo(int bpm) { bpm_ = bpm; }
    void setLoop(bool loop) { loop_ = loop; }

    /// Pauses a voice and leaves its registers to an effect, until it is taken back.
    void lend(int voice, Registers& registers);
    void takeBack(int voice) { lent_[voice] = false; }

    void step(Registers& registers, const Instruments& instruments);

    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] std::string_view text(int voice) const { return tracks_[voice].score.text(); }
    [[nodiscard]] int note(int voice) const { return tracks_[voice].place.note; }
    [[nodiscard]] int framesElapsed() const { return framesElapsed_; }
    [[nodiscard]] int framesTotal() const { return framesTotal_; }

    void serialize(auto& archive) {
        archive.whole(bpm_, 0, 0xFFFF);
        archive.flag(loop_);
        archive.flag(playing_);
        archive.whole(framesElapsed_, 0, 0xFFFF);
        archive.whole(framesTotal_, 0, 0xFFFF);
        for (int voice = 0; voice < kMusicVoices; ++voice) {
            bool isLent = lent_[voice];
            archive.flag(isLent);
            lent_[voice] = isLent;
            tracks_[voice].serialize(archive);
            archive.require(!(playing_ && tracks_[voice].appending));
        }
    }

private:
    /// How far a voice has got.
    struct Place {
        std::size_t nextEvent = 0;
        int ticksOwed = 0;
        std::int64_t credit = 0;  // 75ths of a tick, which makes every tempo exact
        int note = 0;             // 0 in a rest
        int arpeggioPitch = -1;   // index into the sequence's pitches; -1 outside an arpeggio

        void serialize(auto& archive) {
            archive.whole(nextEvent, 0, kMaxMusicCommands);
            archive.whole(ticksOwed, 0, 0x7FFF'FFFF);
            auto exactCredit = static_cast<double>(credit);
            archive.real(exactCredit, 0, 0x1p53);
            credit = static_cast<std::int64_t>(exactCredit);
            archive.whole(note, 0, 255);
            archive.whole(arpeggioPitch, -1, 2 * kMaxMusicCommands);
        }
    };

    /// What moves a voice's sound between notes.
    struct Modulation {
        int frequency = 0;    // before vibrato
        int glideTarget = 0;  // 0 when not gliding
        bool glideToNextNote = false;
        int vibratoPercent = 0;
        double vibratoPhase = 0;
        int pulseWidth = kSquarePulseWidth;
        int pulseSweep = 0;   // -1, 0 or 1
        int filterSweep = 0;  // -1, 0 or 1
        bool filtered = false;

        void serialize(auto& archive) {
            for (int* word : {&frequency, &glideTarget, &vibratoPercent})
                archive.whole(*word, 0, 0xFFFF);
            archive.real(vibratoPhase, 0, 7);
            archive.whole(pulseWidth, 0, kMaxPulseWidth);
            archive.whole(pulseSweep, -1, 1);
            archive.whole(filterSweep, -1, 1);
            archive.flag(glideToNextNote);
            archive.flag(filtered);
        }
    };

    struct Track {
        Score score;
        std::shared_ptr<const Sequence> sequence;  // made when the score is first played
        bool appending = false;
        bool gateOpen = false;
        int instrument = 0;
        Place place;
        Modulation modulation;

        /// The music is saved as its MML text.
        void serialize(auto& archive) {
            std::string mml(score.text());
            archive.text(mml, kMaxMusicCharacters);
            archive.flag(appending);
            archive.flag(gateOpen);
            archive.whole(instrument, 0, Instruments().size() - 1);
            place.serialize(archive);
            modulation.serialize(archive);
            if (archive.isReading()) archive.require(reload(mml));
        }
        /// False if the text is bad, or the place is not in it.
        bool reload(std::string_view mml);

        [[nodiscard]] bool finished() const {
            return !sequence ||
                   (place.nextEvent == sequence->events.size() && place.ticksOwed == 0);
        }
    };

    void rewind(Registers& registers);
    std::size_t measureLength();
    void advance(int voice, Registers& registers, const Instruments& instruments);
    void modulate(int voice, Registers& registers);
    void beginNote(int voice, const Event& event, Registers& registers,
                   const Instruments& instruments);
    void endNote(int voice, Registers& registers);
    void applySetting(int voice, const Event& event, Registers& registers);
    void routeThroughFilter(int voice, Registers& registers);
    void bypassFilter(Registers& registers);

    std::array<Track, kMusicVoices> tracks_;
    std::bitset<kMusicVoices> lent_;
    int bpm_ = 120;
    bool loop_ = false;
    bool playing_ = false;
    int framesElapsed_ = 0;
    int framesTotal_ = 0;
};

}  // namespace nova::audio
