// The BASIC commands, voice allocation and the memory map.
#include <doctest/doctest.h>

#include "audio/rig.h"
#include "support/music_text.h"

namespace nova::audio::test {
namespace {

constexpr int kStatus = 47696;
constexpr int kElapsed = 47711;
constexpr int kTotal = 47713;

Numbers gatedVoices(const Rig& rig) {
    Numbers voices;
    for (int voice = 1; voice <= 6; ++voice) {
        if (rig.gate(voice)) voices.push_back(voice);
    }
    return voices;
}

Rig withSixVoices() {
    Rig rig;
    for (int voice = 1; voice <= 6; ++voice) rig.give(voice, "C D E F");
    rig.play();
    rig.run();
    return rig;
}

}  // namespace

TEST_CASE("every MIDI note has its frequency word, wrapping from 107") {
    Rig rig;
    for (int note = 0; note < 256; ++note) {
        CAPTURE(note);
        rig.sound.sound(note, 1);
        CHECK(rig.frequency(2) == frequencyWordOf(note));
    }
    CHECK(frequencyWordOf(69) == 7492);
    CHECK(frequencyWordOf(107) < frequencyWordOf(106));
}

TEST_CASE("INSTRUMENT fills slots 0 to 15, and SOUND takes any other as 0") {
    Rig rig;
    const auto soundOf = [rig = &rig](int id) {
        Rig copy = *rig;
        copy.sound.sound(60, 5, id);
        return Numbers{copy.voice(2, 4), copy.voice(2, 5), copy.voice(2, 6)};
    };
    rig.sound.instrument(16, kNoise, 1, 1, 1, 1);
    rig.sound.instrument(15, kTriangle, 1, 2, 3, 4);
    CHECK(soundOf(0) == Numbers{65, 0x09, 0x06});
    CHECK(soundOf(15) == Numbers{17, 0x12, 0x34});
    CHECK(soundOf(16) == soundOf(0));
}

TEST_CASE("SOUND holds the gate for its frames, and 0 acts as 1") {
    for (const int frames : {0, 1, 3, 255}) {
        Rig rig;
        rig.sound.sound(60, frames);
        rig.run(frames - 1);
        CHECK(rig.peek(kStatus) == 1);
        CHECK_FALSE(rig.sound.playing());
        rig.sound.endFrame();
        CHECK(rig.gate(2));
        rig.sound.beginFrame();
        CHECK_FALSE(rig.gate(2));
        CHECK(rig.peek(kStatus) == 0);
    }
}

TEST_CASE("VOLUME starts at 12, is capped at 15, and keeps the filter mode") {
    Rig rig;
    CHECK(rig.chip(24, 0) == 12);
    CHECK(rig.chip(24, 1) == 12);
    rig.pokeChip(24, kBandPass);
    rig.sound.volume(16);
    CHECK(rig.chip(24, 0) == 32 + 15);
    CHECK(rig.chip(24, 1) == 15);

    rig.sound.volume(4, 6);
    CHECK(rig.chip(31, 1) == 4);
    CHECK(rig.chip(31, 0) == 15);
    rig.run();
    rig.sound.volume(4, 7);
    CHECK(rig.sound.registers().writes().empty());
}

TEST_CASE("effects on different instruments overlap from voice 2 up; the same one replaces") {
    Rig rig;
    rig.sound.sound(60, 10, 0);
    rig.sound.sound(62, 5, 1);
    CHECK(gatedVoices(rig) == Numbers{2, 3});
    rig.sound.sound(64, 2, 0);
    CHECK(gatedVoices(rig) == Numbers{2, 3});
    CHECK(rig.frequency(2) == frequencyWordOf(64));
    rig.run(2);
    CHECK(gatedVoices(rig) == Numbers{3});
    rig.sound.sound(65, 2, 7);
    CHECK(rig.frequency(2) == frequencyWordOf(65));
}

TEST_CASE("effects avoid voices that have music, and then cut the one nearest its end") {
    Rig rig;
    for (const int voice : {2, 3, 5}) rig.give(voice, "R1");
    rig.play();
    rig.sound.sound(60, 9, 0);
    rig.sound.sound(61, 4, 1);
    CHECK(gatedVoices(rig) == Numbers{4, 6});
    rig.sound.sound(62, 9, 2);
    CHECK(gatedVoices(rig) == Numbers{1, 4, 6});
    rig.sound.sound(63, 9, 3);
    CHECK(gatedVoices(rig) == Numbers{1, 4, 6});
    CHECK(rig.frequency(6) == frequencyWordOf(63));
}

TEST_CASE("with six voices playing, SOUND steals voice 6 and its music waits") {
    Rig rig = withSixVoices();
    rig.sound.sound(90, 40);
    rig.run(39);
    CHECK(rig.frequency(6) == frequencyWordOf(90));
    CHECK(rig.frequency(5) == frequencyWordOf(62));
    rig.run(30);
    CHECK(rig.sound.musicNote(6) == 60);
    rig.run();
    CHECK(rig.frequency(6) == frequencyWordOf(62));
    CHECK(rig.gate(6));
}

TEST_CASE("MUSIC PRIORITY's first valid voice is the one stolen") {
    Rig rig = withSixVoices();
    rig.sound.musicPriority(Numbers{0, 7, 3, 1});
    rig.sound.sound(90, 10);
    CHECK(rig.frequency(3) == frequencyWordOf(90));
    CHECK(rig.frequency(6) == frequencyWordOf(60));

    rig.sound.musicStop();
    CHECK(gatedVoices(rig) == Numbers{3});
    rig.sound.sound(91, 10, 1);
    CHECK(gatedVoices(rig) == Numbers{2, 3});
}

TEST_CASE("music starts in step, taking its voices from effects and leaving the others") {
    Rig rig;
    rig.sound.sound(90, 50, 0);
    rig.sound.sound(91, 50, 1);
    rig.give(2, "C");
    rig.play();
    rig.run();
    CHECK(rig.frequency(2) == frequencyWordOf(60));
    CHECK(gatedVoices(rig) == Numbers{2, 3});
}

TEST_CASE("an effect is not filtered by the music whose voice it takes") {
    Rig rig = withSixVoices();
    rig.give(6, "@F100 L16 CDE");
    rig.run();
    CHECK(rig.chip(23, 1) == 4);
    rig.sound.sound(90, 2);
    CHECK(rig.chip(23, 1) == 0);
    rig.run(12);
    CHECK(rig.chip(23, 1) == 4);
}

TEST_CASE("music stops the frame after its last tick, and reports its progress") {
    Rig rig;
    rig.give(2, "E8");
    rig.play("C D");
    CHECK(rig.peek(kStatus) == 2);
    CHECK(rig.peekWord(kTotal) == 60);
    rig.run(15);
    CHECK(rig.peek(kStatus + 2) == 64);
    rig.run();
    CHECK(rig.peek(kStatus + 2) == 0);
    CHECK(gatedVoices(rig) == Numbers{1});
    rig.run(44);
    CHECK(rig.sound.playing());
    CHECK(rig.peek(kStatus + 1) == 62);
    CHECK(rig.peekWord(kElapsed) == 60);
    rig.run();
    CHECK_FALSE(rig.sound.playing());
    CHECK_FALSE(rig.gate());
    CHECK(rig.sound.musicNote(1) == 0);
}

TEST_CASE("the total follows tempo changes, and fractions of a tick never drift") {
    Rig rig;
    rig.sound.musicTempo(60);
    rig.give(2, "R1 T133");
    rig.play("C1 [C16]532");
    CHECK(rig.peekWord(kTotal) == 240 + 3600);
    rig.run(3840);
    CHECK(rig.sound.playing());
    rig.run(2);
    CHECK_FALSE(rig.sound.playing());
}

TEST_CASE("a loop restarts all voices together, with effects off and instruments kept") {
    Rig rig;
    rig.sound.instrument(1, kSaw, 0, 0, 15, 0);
    rig.sound.musicLoop(true);
    rig.give(2, "G8");
    rig.play("A I1 ~9 @PS+ @F9 B");
    rig.run(61);
    CHECK(rig.sound.playing());
    CHECK(gatedVoices(rig).empty());
    rig.run();
    CHECK(gatedVoices(rig) == Numbers{1, 2});
    rig.run(5);
    CHECK(rig.frequency() == 7492);
    CHECK(rig.pulseWidth() == 2048);
    CHECK(rig.chip(23) == 0);
    CHECK(rig.voice(1, 4) == 33);

    rig.play();
    rig.run();
    CHECK(rig.voice(1, 4) == 65);
    rig.sound.musicLoop(false);
    rig.run(60);
    CHECK_FALSE(rig.sound.playing());
}

TEST_CASE("STOP keeps the sequences and the note; CLEAR empties them") {
    Rig rig;
    rig.play("C D");
    rig.run(31);
    rig.sound.musicStop();
    rig.run(50);
    CHECK_FALSE(rig.gate());
    CHECK(rig.sound.musicNote(1) == 62);
    rig.play();
    rig.run();
    CHECK(rig.sound.musicNote(1) == 60);

    rig.sound.musicClear();
    CHECK_FALSE(rig.gate());
    CHECK(nova::test::musicText(rig.sound, 1).empty());
    rig.play();
    rig.run();
    CHECK_FALSE(rig.sound.playing());
}

TEST_CASE("when stopped, the first string since PLAY replaces and later ones append") {
    Rig rig;
    rig.give(1, "C");
    rig.give(2, "G");
    rig.play("D");
    CHECK(nova::test::musicText(rig.sound, 1) == "CD");
    rig.sound.musicStop();
    rig.give(1, "E");
    rig.play("F");
    CHECK(nova::test::musicText(rig.sound, 1) == "EF");
    CHECK(nova::test::musicText(rig.sound, 2) == "G");
    rig.run(31);
    CHECK(rig.sound.musicNote(1) == 65);
}

TEST_CASE("when playing, a string replaces and rewinds its voice alone") {
    Rig rig;
    rig.give(2, "C D");
    rig.play("{CE}1");
    rig.run(30);
    rig.give(1, "F");
    rig.give(1, "G");
    rig.run(2);
    CHECK(rig.frequency(1) == frequencyWordOf(67));
    CHECK(rig.frequency(2) == frequencyWordOf(62));
}

TEST_CASE("voices 7 to 14 keep time in silence, and others are ignored") {
    Studio studio;
    for (const int voice : {0, 7, 14, 15}) studio.give(voice, "V3 @F9 ~2 {EG}");
    studio.play();
    CHECK(peak(studio.record(30)) == 0);
    CHECK(studio.sound.playing());
    CHECK(studio.sound.musicNote(7) == 64);
    CHECK(studio.peek(kStatus + 14) == 64);
    CHECK(studio.sound.musicNote(0) == 0);
    CHECK(studio.sound.musicNote(15) == 0);
}

TEST_CASE("a copy is independent, even while a tune is being appended") {
    Rig original;
    original.give(1, "C");
    Rig copy = original;
    original.play("D");
    copy.play("E");
    original.run(31);
    CHECK(copy.sound.musicNote(1) == 0);
    copy.run(31);
    CHECK(original.sound.musicNote(1) == 62);
    CHECK(copy.sound.musicNote(1) == 64);
}

TEST_CASE("the device answers for its own addresses and no others") {
    Rig rig;
    for (const int address : {0xD400, 0xD43F, 0xD500, 0xD51F, 47696, 47714}) {
        CHECK(rig.sound.peek(address).has_value());
        CHECK(rig.sound.poke(address, 1));
    }
    for (const int address : {0xD3FF, 0xD440, 0xD4FF, 0xD520, 47695, 47715}) {
        CHECK_FALSE(rig.sound.peek(address).has_value());
        CHECK_FALSE(rig.sound.poke(address, 1));
    }
    CHECK(rig.peek(kStatus) == 0);
    rig.sound.poke(0xD505, 77);
    CHECK(rig.peek(0xD425) == 77);
    CHECK(rig.peek(0xD405) == 0);
}

TEST_CASE("registers 27 and 28 read 0, even while voice 3 sounds") {
    Studio studio;
    studio.hold(3, kNoise, 9000);
    studio.record(3);
    for (const int offset : {27, 28}) {
        studio.pokeChip(offset, 9);
        CHECK(studio.chip(offset) == 0);
    }
}

}  // namespace nova::audio::test
