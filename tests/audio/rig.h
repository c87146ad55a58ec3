#pragma once

#include <string_view>
#include <vector>

#include "audio/measures.h"
#include "audio/synth.h"

namespace nova::audio::test {

using Numbers = std::vector<int>;

/// A Sound in the middle of a frame, as a program finds it. Voices count from 1.
class Rig {
public:
    /// Ends this frame and begins the next, `frames` times.
    void run(int frames = 1);
    /// Gives voice 1 its music, and plays.
    void play(std::string_view mml);
    void give(int voice, std::string_view mml);
    void play();

    void pokeVoice(int voice, int offset, int value);
    void pokeChip(int offset, int value);
    /// Starts a steady wave at full level through POKEs alone.
    void hold(int voice, int control, int frequency, int pulseWidth = kSquarePulseWidth);
    void setFilter(int mode, int cutoff, int resonance = 0);

    [[nodiscard]] int peek(int address) const;
    [[nodiscard]] int peekWord(int address) const;
    [[nodiscard]] int chip(int offset, int index = 0) const;
    [[nodiscard]] int voice(int number, int offset) const;
    [[nodiscard]] int frequency(int number = 1) const;
    [[nodiscard]] int pulseWidth(int number = 1) const;
    [[nodiscard]] bool gate(int number = 1) const;

    Sound sound;
    /// Notes started so far on any voice, counted by `run`.
    int noteStarts = 0;
};

/// A Rig with a synthesiser attached.
class Studio : public Rig {
public:
    explicit Studio(int sampleRate = 48000) : synth(sampleRate) {}

    Samples record(int frames);
    /// Half a second, after the attack and the filters have settled.
    Samples recordSteady();

    Synth synth;
};

/// The frequency word of a note, worked out independently of the code under test.
int frequencyWordOf(int note);
double hertz(int frequencyWord);

}  // namespace nova::audio::test
