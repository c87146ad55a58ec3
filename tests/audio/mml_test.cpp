#include <doctest/doctest.h>

#include <cmath>

#include "audio/rig.h"
#include "support/music_text.h"
#include "support/repeated.h"

namespace nova::audio::test {
namespace {

using nova::test::repeated;

/// The notes of voice 1, each followed by its ticks. A rest is note 0.
Numbers notesAndTicks(std::initializer_list<std::string_view> strings) {
    Score score;
    for (const std::string_view text : strings) REQUIRE(score.append(text).ok());
    Numbers result;
    for (const Event& event : makeSequence(score).events) {
        result.push_back(event.detail);
        result.push_back(event.number);
    }
    return result;
}

Numbers notesAndTicks(std::string_view mml) {
    return notesAndTicks({mml});
}

/// MNOTE(1) in each frame until the music ends, at a tempo that gives a quarter note one frame.
Numbers notes(std::string_view mml) {
    Rig rig;
    rig.sound.musicTempo(3600);
    rig.play(mml);
    Numbers result;
    for (rig.run(); rig.sound.playing(); rig.run()) result.push_back(rig.sound.musicNote(1));
    return result;
}

Rig after(std::string_view mml, int frames = 1) {
    Rig rig;
    rig.play(mml);
    rig.run(frames);
    return rig;
}

Numbers frequencies(std::string_view mml, int from, int count) {
    Rig rig = after(mml, from);
    Numbers result;
    for (int frame = 0; frame < count; ++frame) {
        rig.run();
        result.push_back(rig.frequency());
    }
    return result;
}

int cutoff(const Rig& rig, int chip = 0) {
    return (rig.chip(22, chip) * 8) + rig.chip(21, chip);
}

MusicError errorOf(std::string_view mml) {
    Sound sound;
    const MusicResult result = sound.music(1, mml);
    CHECK(result.hint().empty() == result.ok());
    return result.error;
}

}  // namespace

TEST_CASE("letters and accidentals name notes, in either case, and the rest is skipped") {
    CHECK(notes("CDEFGAB") == Numbers{60, 62, 64, 65, 67, 69, 71});
    CHECK(notes("c# d+ e- c- b# r") == Numbers{61, 63, 63, 59, 72, 0});
    CHECK(notes("C | ?x\xFF\n D } ] 7 E") == Numbers{60, 62, 64});
    CHECK(notes("@I3 @D1 C @ D") == Numbers{60, 62});
}

TEST_CASE("octaves stay within 0 to 7") {
    CHECK(notes("O0 C <C >C O7 C >C <C O9 C") == Numbers{12, 12, 24, 96, 96, 84, 96});
    CHECK(notes("O2 O C O-9 C") == Numbers{36, 36});
}

TEST_CASE("a length n lasts floor(384 / n) ticks, and a dot adds half") {
    CHECK(notesAndTicks("C C1 C8. C7 C7. C4..") ==
          Numbers{60, 96, 60, 384, 60, 72, 60, 54, 60, 81, 60, 144});
    CHECK(notesAndTicks("R R2. C384 C385") == Numbers{0, 96, 0, 288, 60, 1, 60, 0});
    CHECK(notesAndTicks("L8 C C. L C L2. C") == Numbers{60, 48, 60, 72, 60, 48, 60, 192});
}

TEST_CASE("a tie adds length and ignores its pitch") {
    CHECK(notesAndTicks("C4&G#8&16.&") == Numbers{60, 96 + 48 + 36 + 96});
    CHECK(notesAndTicks("C4 & | C8 D") == Numbers{60, 144, 62, 96});
    CHECK(notesAndTicks("&C R&D R&8") == Numbers{60, 96, 0, 96, 62, 96, 0, 96});
}

TEST_CASE("repeats work as text, and nest") {
    CHECK(notes("[CD]2 [E] [F]0 G") == Numbers{60, 62, 60, 62, 64, 67});
    CHECK(notes("[C>]3") == Numbers{60, 72, 84});
    CHECK(notes("[C[D]2]2") == Numbers{60, 62, 62, 60, 62, 62});
    CHECK(notes("[]999999999 [C D") == Numbers{60, 62});
    CHECK(notesAndTicks("C[&C]3") == Numbers{60, 384});
}

TEST_CASE("a note writes pitch, width, envelope and gate, and a rest drops the gate") {
    Rig rig;
    rig.sound.instrument(3, kSaw, 1, 2, 3, 4);
    rig.play("I3 A R I A I3 I16 A");
    rig.run();
    CHECK(rig.frequency() == 7492);
    CHECK(rig.pulseWidth() == 2048);
    CHECK(rig.voice(1, 4) == 33);
    CHECK(rig.voice(1, 5) == 0x12);
    CHECK(rig.voice(1, 6) == 0x34);
    rig.run(29);
    CHECK(rig.gate());
    rig.run();
    CHECK(rig.voice(1, 4) == 32);
    rig.run(30);
    CHECK(rig.voice(1, 4) == 65);
    rig.run(30);
    CHECK(rig.voice(1, 4) == 65);
}

TEST_CASE("T sets every voice's tempo, and V one voice's level") {
    Rig rig;
    rig.give(2, "CD");
    rig.play("T240 V7 C");
    rig.run(15);
    CHECK(rig.sound.musicNote(2) == 60);
    rig.run();
    CHECK(rig.sound.musicNote(2) == 62);
    CHECK(rig.chip(29) == 7);
    CHECK(rig.chip(30) == 15);
    CHECK(after("V3 V C").chip(29) == 15);
    CHECK(after("V3 V99 C").chip(29) == 15);
    CHECK(notes("T C C").size() == 1 + 30);  // a frame gains its ticks before it reads the T
}

TEST_CASE("an arpeggio takes the next pitch each frame, under one envelope") {
    CHECK(frequencies("O5 {C >E- 8G}16 A", 0, 10) ==
          Numbers{frequencyWordOf(72), frequencyWordOf(75), frequencyWordOf(79),
                  frequencyWordOf(72), frequencyWordOf(75), frequencyWordOf(79),
                  frequencyWordOf(72), frequencyWordOf(75), frequencyWordOf(81),
                  frequencyWordOf(81)});
    const Rig rig = after("{EG}2.", 90);
    CHECK(rig.sound.musicNote(1) == 64);
    CHECK(rig.noteStarts == 1);
    CHECK(notesAndTicks("{CE}2. {} {DF") == Numbers{60, 288, 62, 96});
}

TEST_CASE("vibrato swings the frequency by n percent, and ~0 stops it") {
    const Numbers swing = frequencies("~5 A1", 0, 100);
    for (int frame = 0; frame < 100; ++frame) {
        CHECK(swing[frame] == static_cast<int>(7492 * (1 + (0.05 * std::sin(0.15 * frame)))));
    }
    CHECK(frequencies("~5 A ~5 A", 30, 5) == frequencies("~5 A", 0, 5));
    CHECK(frequencies("~5 A ~0 A", 30, 3) == Numbers{7492, 7492, 7492});
    CHECK(after("~900 O7 A", 11).frequency() == 65535);
    CHECK(after("~900 O7 A1", 32).frequency() == 0);
}

TEST_CASE("a glide closes an eighth of the gap each frame, and lands on the note") {
    CHECK(frequencies("A />A", 30, 3) == Numbers{7492, 8428, 9247});
    CHECK(frequencies(">A /<A", 30, 3) == Numbers{14985, 14049, 13230});
    const Rig rig = after("A />A1", 140);
    CHECK(rig.frequency() == frequencyWordOf(81));
    CHECK(rig.sound.musicNote(1) == 81);
    CHECK(rig.noteStarts == 1);
    CHECK(after("A />A32 C1", 140).frequency() == frequencyWordOf(81));
}

TEST_CASE("@P sets where a width sweep starts, and the sweep carries across notes") {
    CHECK(after("@P100 R").pulseWidth() == 100);
    CHECK(after("@P9999 R").pulseWidth() == 4095);
    CHECK(after("@P100 @P R").pulseWidth() == 2048);
    CHECK(after("@P100 C", 2).pulseWidth() == 2048);
    CHECK(after("@P100 @PS+ C", 3).pulseWidth() == 164);
    CHECK(after("@PS- C C", 31).pulseWidth() == 2048);
    CHECK(after("@PS- C C", 32).pulseWidth() == 2048 - (31 * 32));
    CHECK(after("@PS+ C1", 100).pulseWidth() == 4095);
    CHECK(after("@PS- C1", 100).pulseWidth() == 0);
    CHECK(after("@PS+ C @PS0 C", 40).pulseWidth() == 2048);
    CHECK(after("@PS+ C @P5 C", 40).pulseWidth() == 2048);
}

TEST_CASE("@F sets both chips' filters, keeps the volume and routes only its own voice") {
    const Rig rig = after("@F1001,9 @FB C");
    for (const int chip : {0, 1}) {
        CHECK(cutoff(rig, chip) == 1001);
        CHECK(rig.chip(24, chip) == 32 + 12);
    }
    CHECK(rig.chip(23, 0) == 0x91);
    CHECK(rig.chip(23, 1) == 0x90);
    CHECK(after("@F5,9 @F5 C").chip(23) == 0x01);
    CHECK(after("@F5,99 C").chip(23) == 0xF1);
    CHECK(cutoff(after("@F9999 C")) == 2047);
    CHECK(after("@FH @FL C").chip(24) == 16 + 12);
    CHECK(after("@FH @F100 C").chip(24) == 64 + 12);
    CHECK(after("@FH @FO C").chip(24) == 12);
}

TEST_CASE("a filter sweep moves 8 a frame for each sweeping voice") {
    CHECK(cutoff(after("@F100 @FS+ C", 4)) == 124);
    CHECK(cutoff(after("@F100 @FS- C", 4)) == 76);
    CHECK(cutoff(after("@F100 @FS- C", 20)) == 0);
    CHECK(cutoff(after("@F2000 @FS+ C", 20)) == 2047);
    CHECK(cutoff(after("@FS+ C @FS0 C", 50)) == 240);
    Rig rig;
    rig.give(5, "@FS+ C");
    rig.play("@FS+ C");
    rig.run(4);
    CHECK(cutoff(rig, 1) == 48);
}

TEST_CASE("filter commands are heard, and switching the filter off silences nothing") {
    const auto tenthHarmonic = [](const std::string& filter) {
        Studio studio;
        studio.sound.instrument(0, kSaw, 0, 0, 15, 0);
        studio.play(filter + " A1");
        return amplitudeAt(studio.recordSteady(), hertz(74920));
    };
    const double plain = tenthHarmonic("");
    CHECK(tenthHarmonic("@F100 @FL") < plain / 30);
    CHECK(tenthHarmonic("@F100") == tenthHarmonic("@F100 @FL"));
    CHECK(tenthHarmonic("@F100 @FL @FO") == plain);
}

TEST_CASE("a voice's strings are one text, wherever it is cut") {
    const std::string mml =
        "O5 L16 C#8.&C#12 T180 [D @F1000,12 {C E- G}32. >]10 @PS+ ~15 R2 E-10 & | E- @P1024 /G";
    const Numbers whole = notesAndTicks(mml);
    for (std::size_t cut = 1; cut < mml.size(); ++cut) {
        CAPTURE(cut);
        CHECK(notesAndTicks({mml.substr(0, cut), mml.substr(cut)}) == whole);
    }
}

TEST_CASE("length 0 and an empty string are errors that lose nothing") {
    for (const char* mml : {"C0", "R0", "L0", "C&0", "{CE}0", "C00."}) {
        CHECK(errorOf(mml) == MusicError::ZeroLength);
    }
    CHECK(errorOf("C10 O0 T0 V0") == MusicError::None);
    CHECK(errorOf("") == MusicError::EmptyText);

    Rig rig;
    rig.give(1, "D C");
    CHECK(rig.sound.music(1, "0").error == MusicError::ZeroLength);
    rig.give(1, "8");
    rig.play();
    CHECK_FALSE(rig.sound.music(1, "L0").ok());
    CHECK(nova::test::musicText(rig.sound, 1) == "D C8");
}

TEST_CASE("each limit on music admits its value and refuses the next") {
    CHECK(errorOf(std::string(65536, 'C')) == MusicError::None);
    CHECK(errorOf(std::string(65537, ' ')) == MusicError::TooLong);
    CHECK(errorOf(repeated("[", 16) + "C" + repeated("]", 16)) == MusicError::None);
    CHECK(errorOf(repeated("[", 17) + "C" + repeated("]", 17)) == MusicError::NestedTooDeep);
    CHECK(errorOf("[[C]256]256") == MusicError::None);
    CHECK(errorOf("[[C]256]256 C") == MusicError::ExpandsTooFar);
    CHECK(errorOf("[[[C]99999]999999999]999999999") == MusicError::ExpandsTooFar);
    CHECK(errorOf("[[C]50000]0 [[C]50000]0") == MusicError::ExpandsTooFar);

    Rig rig;
    rig.give(1, std::string(65535, ' '));
    rig.give(1, "C");
    CHECK(rig.sound.music(1, "C").error == MusicError::TooLong);
}

TEST_CASE("work is reported by what a string adds, not by what came before") {
    Sound sound;
    const std::string bar = repeated("C8", 50);
    for (int i = 0; i < 500; ++i) REQUIRE(sound.music(1, bar).work == 150);
    CHECK(sound.music(1, "[C]1000").work == 1007);
}

TEST_CASE("a long run of commands is spread over frames") {
    CHECK(after("[V9]255 C").sound.musicNote(1) == 60);
    CHECK(after("[V9]256 C").sound.musicNote(1) == 0);
    CHECK(after("[V9]256 C", 2).sound.musicNote(1) == 60);
}

}  // namespace nova::audio::test
