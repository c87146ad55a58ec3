#include "audio/measures.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>

namespace nova::audio::test {
namespace {

constexpr double kTau = 2 * std::numbers::pi;
using Spectrum = std::vector<std::complex<double>>;

/// Blackman-Harris, scaled to a mean of 1. Its leakage is below -92 dB.
double window(std::size_t index, std::size_t size) {
    const double x = kTau * static_cast<double>(index) / static_cast<double>(size);
    return 1 - (1.36109 * std::cos(x)) + (0.39381 * std::cos(2 * x)) - (0.032557 * std::cos(3 * x));
}

/// Stockham's FFT, for a size that is a power of two.
Spectrum transform(Spectrum data) {
    Spectrum next(data.size());
    for (std::size_t half = data.size() / 2, stride = 1; half > 0; half /= 2, stride *= 2) {
        for (std::size_t p = 0; p < half; ++p) {
            const auto turn =
                std::polar(1.0, -kTau * static_cast<double>(p) / static_cast<double>(2 * half));
            for (std::size_t q = 0; q < stride; ++q) {
                const auto a = data[q + (stride * p)];
                const auto b = data[q + (stride * (p + half))];
                next[q + (stride * 2 * p)] = a + b;
                next[q + (stride * ((2 * p) + 1))] = (a - b) * turn;
            }
        }
        data.swap(next);
    }
    return data;
}

}  // namespace

double rms(std::span<const float> samples) {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

double peak(std::span<const float> samples) {
    double most = 0;
    for (const double sample : samples) {
        if (std::isnan(sample)) return HUGE_VAL;
        most = std::max(most, std::abs(sample));
    }
    return most;
}

double decibels(double ratio) {
    return 20 * std::log10(ratio);
}

int upwardCrossings(const Samples& samples) {
    int crossings = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (samples[i - 1] < 0 && samples[i] >= 0) ++crossings;
    }
    return crossings;
}

double amplitudeAt(const Samples& samples, double frequency, int sampleRate) {
    double real = 0;
    double imaginary = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double angle = kTau * frequency * static_cast<double>(i) / sampleRate;
        const double sample = samples[i] * window(i, samples.size());
        real += sample * std::cos(angle);
        imaginary += sample * std::sin(angle);
    }
    return 2 * std::hypot(real, imaginary) / static_cast<double>(samples.size());
}

double worstAlias(const Samples& samples, double fundamental, int sampleRate) {
    const std::size_t size = std::min<std::size_t>(std::bit_floor(samples.size()), 8192);
    Spectrum spectrum(size);
    for (std::size_t i = 0; i < size; ++i) spectrum[i] = samples[i] * window(i, size);
    spectrum = transform(spectrum);

    const double binWidth = sampleRate / static_cast<double>(size);
    double harmonic = 0;
    double alias = 0;
    for (std::size_t bin = 0; bin < size / 2; ++bin) {
        const double offset = std::remainder(static_cast<double>(bin) * binWidth, fundamental);
        double& strongest = std::abs(offset) < 5 * binWidth ? harmonic : alias;
        strongest = std::max(strongest, std::abs(spectrum[bin]));
    }
    return decibels(alias / harmonic);
}

}  // namespace nova::audio::test
