// The facts of the real SID, measured from rendered samples.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "audio/rig.h"

namespace nova::audio::test {
namespace {

constexpr int kA4 = 7492;

doctest::Approx near(double value, double share) {
    return doctest::Approx(value).epsilon(share).scale(0);
}

Samples steady(int control, int frequency, int pulseWidth = 2048) {
    Studio studio;
    studio.hold(1, control, frequency, pulseWidth);
    return studio.recordSteady();
}

/// An oscillator's top eight bits at given cycles, as register 27 of a real chip shows them.
/// They are taken from the samples, with the output's gain, offset and DC blocker undone.
std::vector<double> topBits(int control, int frequency, int pulseWidth, double mean,
                            const Numbers& cycles) {
    constexpr int kRate = 192000;
    Studio studio(kRate);
    studio.sound.volume(15);
    studio.hold(1, kTest, 0);
    studio.record(2);
    studio.hold(1, control, frequency, pulseWidth);
    Samples samples = studio.record(2);
    double offset = 0;
    for (float& sample : samples) {
        const double blocked = sample;
        sample += static_cast<float>(offset);
        offset += blocked * 2 * std::numbers::pi * 8 / kRate;
    }
    std::vector<double> bits;
    for (const int cycle : cycles) {
        const auto index = std::lround(cycle * 192000.0 / 985248) + BandLimiter::kDelay - 1;
        bits.push_back(mean + (128 * samples.at(index) / OutputStage::kVoiceAmplitude));
    }
    return bits;
}

void checkBits(const std::vector<double>& measured, const Numbers& expected, double tolerance) {
    REQUIRE(measured.size() == expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        CAPTURE(i);
        CHECK(std::abs(measured[i] - expected[i]) < tolerance);
    }
}

/// What the filter does to the fundamental of a triangle wave.
double filterGain(int mode, int cutoff, double frequency, int resonance = 0) {
    const int frequencyWord = static_cast<int>(frequency / hertz(1));
    const auto measure = [&](bool filtered) {
        Studio studio;
        studio.hold(1, kTriangle, frequencyWord);
        if (filtered) studio.setFilter(mode, cutoff, resonance);
        studio.record(6);
        return amplitudeAt(studio.record(6), hertz(frequencyWord));
    };
    return measure(true) / measure(false);
}

double decibelsPerOctave(int mode, int cutoff, double from) {
    return decibels(filterGain(mode, cutoff, 2 * from) / filterGain(mode, cutoff, from));
}

}  // namespace

TEST_CASE("frequency word 7492 gives 439.97 Hz on every voice") {
    for (int voice = 1; voice <= 6; ++voice) {
        Studio studio(8000);
        studio.hold(voice, kTriangle, kA4);
        studio.record(6);
        const int periods = upwardCrossings(studio.record(600));
        CHECK(periods >= 4399);
        CHECK(periods <= 4400);
    }
}

TEST_CASE("the test bit holds the oscillator until it is cleared") {
    Studio studio;
    studio.hold(1, kSaw | kTest, kA4);
    CHECK(peak(studio.record(3)) == 0);
    studio.hold(1, kSaw, kA4);
    CHECK(peak(studio.record(1)) > 0.15);
}

TEST_CASE("saw, triangle and pulse have the real chip's values") {
    const Numbers cycles{256, 768, 1280, 1792, 2304, 2816, 3328, 3840};
    checkBits(topBits(kSaw, 4096, 1024, 128, cycles), {16, 48, 80, 112, 144, 176, 208, 240}, 0.6);
    checkBits(topBits(kTriangle, 4096, 1024, 128, cycles), {32, 96, 160, 224, 223, 159, 95, 31},
              1.5);
    checkBits(topBits(kPulse, 4096, 1024, 192, cycles), {0, 0, 255, 255, 255, 255, 255, 255}, 1.5);
}

TEST_CASE("noise follows the 23-bit register, a step each 2^20 / F cycles") {
    Numbers cycles;
    for (int step = 0; step < 16; ++step) cycles.push_back((step * 1024) + 256);
    checkBits(topBits(kNoise, 1024, 0, 127.5, cycles),
              {0xFE, 0xFE, 0xFC, 0xFC, 0xFC, 0xF8, 0xF8, 0xF8, 0xF8, 0xF0, 0xF0, 0xE0, 0xE0, 0xE0,
               0xC0, 0xC0},
              0.5);
}

TEST_CASE("noise repeats after 2^23 - 1 steps and no sooner") {
    // The period has two prime factors, 47 and 178481, so only two shorter ones are possible.
    const auto outputAfter = [](int steps) {
        Oscillator oscillator;
        oscillator.setPitch(1024, 0);
        oscillator.setControl(0);  // with no waveform, each corner is eight steps on
        for (int turn = 0; turn < steps / 8; ++turn) {
            oscillator.beginLine(false);
            oscillator.advance(1e9);
        }
        oscillator.setControl(kNoise);
        std::vector<double> values;
        for (int step = 0; step < (steps % 8) + 40; ++step) {
            if (step >= steps % 8) values.push_back(oscillator.beginLine(false).value);
            for (double left = 1024; left > 0;) {
                oscillator.beginLine(false);
                const double cycles = std::min(left, oscillator.cyclesToCorner());
                oscillator.advance(cycles);
                left -= cycles;
            }
        }
        return values;
    };
    CHECK(outputAfter((1 << 23) - 1) == outputAfter(0));
    CHECK(outputAfter(47) != outputAfter(0));
    CHECK(outputAfter(178481) != outputAfter(0));
}

TEST_CASE("saw has every harmonic at 1/n, square the odd at 1/n, triangle the odd at 1/n^2") {
    const Samples saw = steady(kSaw, kA4);
    const Samples square = steady(kPulse, kA4);
    const Samples triangle = steady(kTriangle, kA4);
    for (const int n : {2, 3, 4, 5, 9, 20, 31}) {
        CAPTURE(n);
        const auto share = [&](const Samples& wave) {
            return amplitudeAt(wave, n * hertz(kA4)) / amplitudeAt(wave, hertz(kA4));
        };
        CHECK(share(saw) == near(1.0 / n, 0.01));
        if (n % 2 == 0) {
            CHECK(share(square) < 1e-4);
            CHECK(share(triangle) < 1e-4);
        } else {
            CHECK(share(square) == near(1.0 / n, 0.01));
            CHECK(share(triangle) == near(1.0 / (n * n), 0.01));
        }
    }
}

TEST_CASE("combined waves are a weaker AND of their parts") {
    for (const int waves :
         {kSaw | kTriangle, kPulse | kSaw, kPulse | kTriangle, kPulse | kSaw | kTriangle}) {
        CAPTURE(waves);
        const double level = rms(steady(waves, kA4));
        CHECK(level > 0.02);
        CHECK(level < 0.6 * rms(steady(kPulse, kA4)));
    }
    const auto gated = topBits(kPulse | kSaw, 4096, 2048, 0, {512, 1536, 2560, 3584});
    CHECK(std::abs(gated[1] - gated[0]) < 0.5);
    CHECK(gated[2] > gated[1] + 80);
    CHECK(gated[3] > gated[2] + 30);
}

TEST_CASE("noise combined with another wave drains away, until the test bit or a note") {
    Studio studio;
    studio.hold(2, kNoise, kA4);
    CHECK(rms(studio.recordSteady()) > 0.08);
    studio.hold(2, kNoise | kPulse, kA4);
    CHECK(rms(studio.recordSteady()) < 1e-5);
    studio.hold(2, kNoise, kA4);
    CHECK(rms(studio.recordSteady()) < 1e-5);

    SUBCASE("the test bit") {
        studio.hold(2, kNoise | kTest, kA4);
        studio.hold(2, kNoise, kA4);
    }
    SUBCASE("a note") {
        studio.sound.instrument(0, kNoise, 0, 0, 15, 0);
        studio.sound.sound(69, 60);
    }
    CHECK(rms(studio.recordSteady()) > 0.08);
}

TEST_CASE("sync makes a voice repeat at the pitch of the voice before it") {
    for (const auto& [voice, source] : {std::pair{1, 3}, {2, 1}, {3, 2}, {4, 6}}) {
        for (const int sync : {kSync, 0}) {
            Studio studio;
            studio.hold(source, 0, 5000);
            studio.hold(voice, kSaw | sync, 12345);
            const Samples samples = studio.recordSteady();
            CHECK((amplitudeAt(samples, hertz(5000)) > 0.01) == (sync != 0));
            CHECK((amplitudeAt(samples, hertz(12345)) > 0.001) == (sync == 0));
        }
    }
}

TEST_CASE("ring modulation gives the sum and the difference, and removes the carrier") {
    Studio studio;
    studio.hold(3, 0, 3000);
    studio.hold(1, kTriangle | kRing, 17000);
    const Samples ring = studio.recordSteady();
    CHECK(amplitudeAt(ring, hertz(14000)) > 0.09);
    CHECK(amplitudeAt(ring, hertz(20000)) > 0.09);
    CHECK(amplitudeAt(ring, hertz(17000)) < 0.001);

    studio.hold(1, kTriangle, 17000);
    const Samples plain = studio.recordSteady();
    CHECK(amplitudeAt(plain, hertz(20000)) < 0.001);
    CHECK(amplitudeAt(plain, hertz(17000)) > 0.15);
}

TEST_CASE("low and high pass fall 12 dB an octave, and band pass 6") {
    CHECK(decibelsPerOctave(kLowPass, 20, 1000) == near(-12, 0.03));
    CHECK(decibelsPerOctave(kHighPass, 512, 200) == near(12, 0.03));
    CHECK(decibelsPerOctave(kBandPass, 20, 1000) == near(-6, 0.03));
    CHECK(decibelsPerOctave(kBandPass, 512, 200) == near(6, 0.03));
    CHECK(filterGain(kLowPass, 512, 200) == near(1, 0.01));
    CHECK(filterGain(kHighPass, 20, 2000) == near(1, 0.01));
}

TEST_CASE("filter modes add: low and high make a notch, and none makes silence") {
    CHECK(filterGain(kLowPass | kHighPass, 256, 1590) < 0.05);
    CHECK(filterGain(kLowPass | kHighPass, 64, 60) > 0.9);
    CHECK(filterGain(kLowPass | kHighPass, 64, 3500) > 0.9);
    CHECK(filterGain(0, 256, 1590) == 0);
}

TEST_CASE("the band-pass peak is where an 8580 has it") {
    for (const auto& [cutoff, centre] : {std::pair{256, 1570.0}, {512, 3160.0}}) {
        const double top = filterGain(kBandPass, cutoff, centre, 15);
        CHECK(top > filterGain(kBandPass, cutoff, centre * 0.95, 15));
        CHECK(top > filterGain(kBandPass, cutoff, centre * 1.05, 15));
    }
}

TEST_CASE("the cutoff runs from 30 Hz to about 12 kHz, and its low bits count") {
    const double halfPower = std::sqrt(0.5);
    CHECK(filterGain(kLowPass, 0, 30) == near(halfPower, 0.05));
    CHECK(filterGain(kLowPass, 7, 73) == near(halfPower, 0.05));

    Studio studio;
    studio.hold(1, kSaw, 52000);
    const double before = amplitudeAt(studio.recordSteady(), hertz(4 * 52000));
    studio.setFilter(kLowPass, 2047);
    CHECK(amplitudeAt(studio.recordSteady(), hertz(4 * 52000)) / before == near(halfPower, 0.06));
}

TEST_CASE("the peak at the cutoff grows with resonance") {
    double previous = 0;
    for (const int resonance : {0, 5, 10, 15}) {
        const double gain = filterGain(kLowPass, 256, 1590, resonance);
        CHECK(gain > 1.3 * previous);
        previous = gain;
    }
    CHECK(previous > 2);
}

TEST_CASE("only routed voices are filtered") {
    Studio studio;
    studio.setFilter(kLowPass, 0);
    studio.hold(1, kTriangle, 20000);
    studio.hold(2, kTriangle, 27000);
    const Samples samples = studio.recordSteady();
    CHECK(amplitudeAt(samples, hertz(20000)) < 0.001);
    CHECK(amplitudeAt(samples, hertz(27000)) > 0.15);
}

TEST_CASE("bit 7 of the volume register mutes voice 3 unless it is filtered") {
    Studio studio;
    studio.hold(1, kTriangle, 5000);
    studio.hold(3, kTriangle, kA4);
    studio.setFilter(kLowPass | kMuteVoice3, 2047);
    const Samples muted = studio.recordSteady();
    CHECK(amplitudeAt(muted, hertz(kA4)) < 1e-4);
    CHECK(amplitudeAt(muted, hertz(5000)) > 0.15);
    studio.pokeChip(23, 4);
    CHECK(amplitudeAt(studio.recordSteady(), hertz(kA4)) > 0.15);
}

TEST_CASE("master volume and voice level are linear") {
    const auto level = [](int master, int voice) {
        Studio studio(8000);
        studio.sound.volume(master);
        studio.sound.volume(voice, 5);
        studio.hold(5, kSaw, kA4);
        return rms(studio.recordSteady());
    };
    const double full = level(15, 15);
    CHECK(level(0, 15) == 0);
    CHECK(level(15, 0) == 0);
    for (int step = 1; step < 15; ++step) {
        CHECK(level(step, 15) == near(full * step / 15, 0.001));
        CHECK(level(15, step) == near(full * step / 15, 0.001));
    }
}

}  // namespace nova::audio::test
