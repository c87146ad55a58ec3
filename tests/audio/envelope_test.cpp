#include <doctest/doctest.h>

#include "audio/rig.h"

namespace nova::audio::test {
namespace {

Envelope opened(int attackDecay, int sustainRelease) {
    Envelope envelope;
    envelope.setRates(static_cast<std::uint8_t>(attackDecay),
                      static_cast<std::uint8_t>(sustainRelease));
    envelope.setGate(true);
    return envelope;
}

/// Checks that the envelope reaches `level` on the last of `cycles`, and not before.
void checkArrival(Envelope& envelope, int cycles, int level) {
    envelope.clock(cycles - 1);
    CHECK(envelope.level() != level);
    envelope.clock(1);
    CHECK(envelope.level() == level);
}

}  // namespace

TEST_CASE("at each rate, attack takes 255 periods, and decay and release 756") {
    int rate = 0;
    for (const int period :
         {9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251}) {
        CAPTURE(rate);
        Envelope envelope = opened(rate * 17, rate);
        checkArrival(envelope, 100 * period, 100);
        checkArrival(envelope, 155 * period, 255);
        Envelope released = envelope;
        released.setGate(false);
        checkArrival(envelope, 756 * period, 0);
        checkArrival(released, 756 * period, 0);
        released.clock(1000000);
        CHECK(released.level() == 0);
        ++rate;
    }
}

TEST_CASE("a fall slows down at levels 93, 54, 26, 14 and 6") {
    Envelope envelope = opened(0x00, 0x00);
    envelope.clock(255 * 9);
    checkArrival(envelope, 162 * 9, 93);
    checkArrival(envelope, 39 * 2 * 9, 54);
    checkArrival(envelope, 28 * 4 * 9, 26);
    checkArrival(envelope, 12 * 8 * 9, 14);
    checkArrival(envelope, 8 * 16 * 9, 6);
    checkArrival(envelope, 6 * 30 * 9, 0);
}

TEST_CASE("decay settles at 17 times the sustain") {
    for (int sustain = 0; sustain < 16; ++sustain) {
        Envelope envelope = opened(0x00, sustain * 16);
        envelope.clock(100000);
        CHECK(envelope.level() == 17 * sustain);
    }
}

TEST_CASE("a rising gate attacks from the present level, and a held one does not") {
    Envelope envelope = opened(0x00, 0x80);
    envelope.clock(9000);
    envelope.setGate(true);
    envelope.clock(90);
    CHECK(envelope.level() == 136);
    envelope.setGate(false);
    envelope.setGate(true);
    checkArrival(envelope, 90, 146);
}

TEST_CASE("shortening the period past the rate counter delays a step until the counter wraps") {
    Envelope late = opened(0xF0, 0);
    late.clock(1000);
    late.setRates(0x00, 0);
    checkArrival(late, 32768 - 1000 + 9, 1);

    Envelope inTime = opened(0xF0, 0);
    inTime.clock(8);
    inTime.setRates(0x00, 0);
    checkArrival(inTime, 1, 1);
}

TEST_CASE("the envelope shapes the samples, in real time") {
    Studio studio;
    studio.sound.instrument(0, kPulse, 10, 0, 15, 9);  // 0.506 s up and 0.75 s down
    studio.sound.sound(81, 40);
    const Samples attack = studio.record(40);
    const auto frame = [&](std::size_t n) { return rms(std::span(attack).subspan(n * 800, 800)); };
    CHECK(frame(7) / frame(39) == doctest::Approx(7.5 / 30.34).epsilon(0.01));
    CHECK(frame(22) / frame(39) == doctest::Approx(22.5 / 30.34).epsilon(0.01));
    studio.record(43);
    CHECK(peak(studio.record(1)) > 0.0005);
    studio.record(2);
    CHECK(peak(studio.record(1)) < 0.00005);
}

TEST_CASE("a short effect starts at once and ends on time, whatever came before") {
    for (int gap = 0; gap < 8; ++gap) {
        CAPTURE(gap);
        Studio studio;
        studio.sound.instrument(0, kPulse, 0, 15, 0, 15);  // leaves the rate counter high
        studio.sound.sound(60, 2);
        studio.record(2 + gap);
        studio.sound.instrument(0, kPulse, 0, 13, 0, 0);
        studio.sound.sound(72, 3);
        const Samples samples = studio.record(4);
        const auto millisecond = [&](std::size_t n) {
            return rms(std::span(samples).subspan(n * 48, 48));
        };
        CHECK(millisecond(3) > 0.17);
        CHECK(millisecond(49) > 0.17);
        CHECK(millisecond(59) < 0.005);
    }
}

TEST_CASE("each note and each SOUND restarts the envelope, but ties and glides do not") {
    const auto levelInSecondBeat = [](std::string_view mml) {
        Studio studio(8000);
        studio.sound.instrument(0, kSaw, 9, 0, 15, 0);
        studio.play(mml);
        studio.record(31);
        return studio.synth.envelopeLevel(1);
    };
    CHECK(levelInSecondBeat("C C") == 16);
    CHECK(levelInSecondBeat("C {CE}") == 16);
    CHECK(levelInSecondBeat("C&C") == 255);
    CHECK(levelInSecondBeat("C /G") == 255);

    Studio studio(8000);
    studio.sound.instrument(0, kSaw, 9, 0, 15, 0);
    studio.sound.sound(60, 60);
    studio.record(30);
    CHECK(studio.synth.envelopeLevel(2) == 255);
    studio.sound.sound(60, 60);
    studio.record(1);
    CHECK(studio.synth.envelopeLevel(2) == 16);
}

}  // namespace nova::audio::test
