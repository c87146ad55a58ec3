#pragma once

#include <span>
#include <vector>

/// What can be measured of a signal.
namespace nova::audio::test {

using Samples = std::vector<float>;

double rms(std::span<const float> samples);
double peak(std::span<const float> samples);
double decibels(double ratio);
int upwardCrossings(const Samples& samples);
/// The amplitude of the sine wave of this frequency within `samples`.
double amplitudeAt(const Samples& samples, double frequency, int sampleRate = 48000);
/// The strongest component that is no harmonic of `fundamental`, in dB against the strongest one.
double worstAlias(const Samples& samples, double fundamental, int sampleRate);

}  // namespace nova::audio::test
