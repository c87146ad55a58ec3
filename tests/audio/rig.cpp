#include "audio/rig.h"

#include <doctest/doctest.h>

#include <cmath>

namespace nova::audio::test {
namespace {

int addressOf(int voice, int offset) {
    return 54272 + ((voice - 1) / 3 * 32) + ((voice - 1) % 3 * 7) + offset;
}

}  // namespace

void Rig::run(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        sound.endFrame();
        for (const RegisterWrite& write : sound.registers().writes()) {
            if (write.hard && (write.value & kGate) != 0) ++noteStarts;
        }
        sound.beginFrame();
    }
}

void Rig::give(int voice, std::string_view mml) {
    REQUIRE(sound.music(voice, mml).ok());
}

void Rig::play() {
    REQUIRE(sound.musicPlay().ok());
}

void Rig::play(std::string_view mml) {
    give(1, mml);
    play();
}

void Rig::pokeVoice(int voice, int offset, int value) {
    sound.poke(addressOf(voice, offset), static_cast<std::uint8_t>(value));
}

void Rig::pokeChip(int offset, int value) {
    pokeVoice(1, offset, value);
}

void Rig::hold(int voice, int control, int frequency, int pulseWidth) {
    int offset = 0;
    for (const int value :
         {frequency, frequency >> 8, pulseWidth, pulseWidth >> 8, control | kGate, 0x00, 0xF0}) {
        pokeVoice(voice, offset++, value);
    }
}

void Rig::setFilter(int mode, int cutoff, int resonance) {
    pokeChip(21, cutoff & 7);
    pokeChip(22, cutoff >> 3);
    pokeChip(23, (resonance * 16) + 1);
    pokeChip(24, mode + 12);
}

int Rig::peek(int address) const {
    const auto value = sound.peek(address);
    return value ? *value : -1;
}

int Rig::peekWord(int address) const {
    return peek(address) + (256 * peek(address + 1));
}

int Rig::chip(int offset, int index) const {
    return peek(54272 + (32 * index) + offset);
}

int Rig::voice(int number, int offset) const {
    return peek(addressOf(number, offset));
}

int Rig::frequency(int number) const {
    return peekWord(addressOf(number, 0));
}

int Rig::pulseWidth(int number) const {
    return peekWord(addressOf(number, 2));
}

bool Rig::gate(int number) const {
    return (voice(number, 4) & 1) != 0;
}

Samples Studio::record(int frames) {
    Samples samples;
    for (int frame = 0; frame < frames; ++frame) {
        sound.endFrame();
        synth.renderFrame(sound, samples);
        sound.beginFrame();
    }
    return samples;
}

Samples Studio::recordSteady() {
    record(15);
    return record(30);
}

int frequencyWordOf(int note) {
    const double exact = 440 * std::pow(2.0, (note - 69) / 12.0) * 16777216 / 985248;
    return static_cast<int>(static_cast<long long>(exact) % 65536);
}

double hertz(int frequencyWord) {
    return frequencyWord * 985248.0 / 16777216;
}

}  // namespace nova::audio::test
