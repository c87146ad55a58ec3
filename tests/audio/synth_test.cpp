#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "audio/rig.h"

namespace nova::audio::test {

TEST_CASE("sixty frames are one second, in tune, at any sample rate") {
    for (const int rate : {8000, 11025, 22050, 44100, 44101, 48000, 96000, 192000}) {
        CAPTURE(rate);
        Studio studio(rate);
        studio.hold(1, kTriangle, 7492);
        studio.record(7);
        const Samples second = studio.record(60);
        CHECK(second.size() == static_cast<std::size_t>(rate));
        CHECK(std::abs(upwardCrossings(second) - 440) <= 1);
        CHECK(rms(second) == doctest::Approx(0.2 / std::sqrt(3)).epsilon(0.002));
    }
    CHECK(Synth(7999).sampleRate() == 8000);
    CHECK(Synth(192001).sampleRate() == 192000);
}

TEST_CASE("a voice's own samples hold its wave alone, and none once it is silent") {
    Studio studio;
    studio.hold(1, kTriangle, frequencyWordOf(81));  // 880 Hz: 14.7 cycles in a frame
    studio.hold(5, kTriangle, frequencyWordOf(69));
    studio.record(10);
    const auto samplesOf = [&](int voice) {
        const auto samples = studio.synth.voiceSamples(voice);
        return Samples(samples.begin(), samples.end());
    };
    CHECK(samplesOf(1).size() == 800);
    CHECK(peak(samplesOf(1)) == doctest::Approx(12.0 / 15).epsilon(0.02));  // the master volume
    CHECK(std::abs(upwardCrossings(samplesOf(1)) - 14.7) < 1);
    CHECK(std::abs(upwardCrossings(samplesOf(5)) - 7.3) < 1);
    for (const int voice : {0, 2, 6, 7}) CHECK(samplesOf(voice).empty());

    studio.pokeVoice(1, reg::kControl, kTriangle);
    studio.record(30);
    CHECK(samplesOf(1).empty());
}

TEST_CASE("high notes have no alias within 80 dB") {
    for (const int rate : {22050, 44100, 48000, 96000}) {
        for (const int control : {kSaw, kPulse, kTriangle, kSaw | kSync, kPulse | kSync,
                                  kSaw | kTriangle, kPulse | kTriangle}) {
            for (const int note : {90, 106}) {
                const bool synced = (control & kSync) != 0;
                const int fundamental = frequencyWordOf(synced ? note - 17 : note);
                Studio studio(rate);
                studio.hold(3, 0, fundamental);
                studio.hold(1, control, frequencyWordOf(note), 600);
                const double alias = worstAlias(studio.recordSteady(), hertz(fundamental), rate);
                INFO("rate ", rate, ", control ", control, ", note ", note);
                CHECK(alias < -80);
            }
        }
    }
}

TEST_CASE("the alias measure finds the aliases of a naive saw") {
    Samples naive(8192);
    for (std::size_t i = 0; i < naive.size(); ++i) {
        naive[i] = static_cast<float>(std::remainder(static_cast<double>(i) * 3729 / 48000, 1));
    }
    CHECK(worstAlias(naive, 3729, 48000) > -20);
}

TEST_CASE("power-on, volume changes and a stopped oscillator are silent") {
    Studio studio;
    CHECK(peak(studio.record(2)) == 0);
    studio.sound.volume(15);
    studio.hold(1, kSaw, 0);
    studio.hold(2, 0, 7492);
    studio.hold(3, kPulse, 7492, 0);
    CHECK(peak(studio.record(2)) == 0);
}

TEST_CASE("a lopsided wave starts without a thump, and ends in exact silence") {
    for (const int control : {kPulse, kPulse | kSaw, kSaw | kTriangle}) {
        Studio studio;
        studio.hold(1, control, frequencyWordOf(93), 3800);
        const Samples start = studio.record(1);
        double sum = 0;
        for (const float sample : start) sum += sample;
        CHECK(peak(start) > 0.1);
        CHECK(std::abs(sum / 800) < 0.005);

        studio.pokeVoice(1, 4, control);
        studio.record(30);
        CHECK(peak(studio.record(1)) == 0);
    }
}

TEST_CASE("one voice is loud, and six in unison neither clip nor distort") {
    Studio studio;
    studio.hold(1, kPulse, 7492);
    CHECK(decibels(rms(studio.recordSteady())) > -15);

    Studio loud;
    loud.sound.volume(15);
    for (int voice = 1; voice <= 6; ++voice) loud.hold(voice, kTriangle, 7492);
    CHECK(peak(loud.record(5)) < 0.98);
    const Samples chord = loud.recordSteady();
    CHECK(peak(chord) < 0.98);
    CHECK(peak(chord) > 0.9);
    CHECK(amplitudeAt(chord, hertz(3 * 7492)) / amplitudeAt(chord, hertz(7492)) ==
          doctest::Approx(1.0 / 9).epsilon(0.002));

    for (int voice = 2; voice <= 6; ++voice) loud.sound.volume(0, voice);
    loud.record(60);
    CHECK(peak(loud.record(1)) == doctest::Approx(0.25).epsilon(0.01));
}

TEST_CASE("any register values give samples within range") {
    for (const int rate : {8000, 48000}) {
        Studio studio(rate);
        std::minstd_rand random(rate);
        double loudest = 0;
        for (int frame = 0; frame < 400; ++frame) {
            for (int write = 0; write < 12; ++write) {
                const auto offset = static_cast<int>(random() % 64);
                studio.pokeChip(offset, static_cast<int>(random() % 256));
            }
            loudest = std::max(loudest, peak(studio.record(1)));
        }
        CHECK(loudest > 0.1);
        CHECK(loudest < 0.98);
    }
}

TEST_CASE("restart sounds the note that the registers hold, and forgets the rest") {
    Studio studio;
    studio.sound.instrument(0, kTriangle, 0, 0, 15, 15);
    studio.play("A1");
    studio.run(20);
    const Sound saved = studio.sound;
    studio.sound.sound(90, 100);
    studio.record(5);

    studio.sound = saved;
    studio.synth.restart(studio.sound);
    const Samples resumed = studio.record(10);
    CHECK(amplitudeAt(resumed, 440) > 0.15);
    CHECK(amplitudeAt(resumed, hertz(frequencyWordOf(90))) < 0.001);

    Studio fresh;
    fresh.sound = saved;
    CHECK(fresh.record(10) == resumed);
}

TEST_CASE("a storm of POKEs keeps the write list short, and its gate edges") {
    Studio studio(8000);
    studio.hold(1, kSaw, 7492);
    studio.pokeVoice(1, 6, 0x00);
    studio.record(10);
    REQUIRE(studio.synth.envelopeLevel(1) == 0);

    studio.pokeVoice(1, 6, 0x80);
    int expected = 0;
    SUBCASE("no edge") {}
    SUBCASE("an edge") {
        studio.pokeVoice(1, 4, kSaw);
        expected = 136;
    }
    for (int i = 0; i < 100000; ++i) {
        studio.pokeVoice(1, 4, kSaw | kGate);
        studio.pokeVoice(1, 0, i);
    }
    CHECK(studio.sound.registers().writes().size() <= Registers::kMaxWrites);
    CHECK(studio.voice(1, 0) == 99999 % 256);
    studio.record(5);
    CHECK(studio.synth.envelopeLevel(1) == expected);
    CHECK(studio.sound.registers().writes().empty());
}

TEST_CASE("superseded writes change no sample") {
    const auto render = [](int padding) {
        Studio studio(8000);
        studio.hold(1, kNoise, 3000);
        studio.sound.sound(60, 20);
        studio.record(5);
        studio.pokeVoice(1, 4, kNoise | kTest);
        studio.pokeVoice(1, 4, kNoise | kGate);
        studio.sound.sound(64, 20);
        for (int i = 0; i < padding; ++i) {
            studio.pokeVoice(1, 4, kNoise | kGate);
            studio.pokeVoice(2, 4, kPulse | kGate);
        }
        return studio.record(5);
    };
    CHECK(render(0) == render(5000));
}

}  // namespace nova::audio::test
